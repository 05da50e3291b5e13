/* The solver's method that rests on nim values. */
#include <stdio.h>

#include "values/oracle.h"

static nim_answer answer;

static nim_solver *solver_within(const char *text, nim_limits limits) {
    nim_rules *rules = rules_of(text);
    nim_solver *solver;
    assert_ok(nim_solver_new(&solver, rules, &limits, &failure));
    nim_rules_free(rules);
    return solver;
}

static void solve(nim_solver *solver, const char *piles, size_t max_moves) {
    nim_position position = position_of(piles);
    assert_ok(nim_solve(solver, &position, max_moves, &answer, &failure));
    nim_position_free(&position);
}

/* The heap limit is low, so that large piles are answered from the period. */
static void check_moves(const char *text, nim_random *random) {
    enum {
        HEAPS = 900
    };
    char moves[200];
    snprintf(moves, sizeof moves, "%s", text);
    uint64_t *value = values_by_definition(moves, HEAPS);
    nim_limits limits = nim_default_limits();
    limits.search_positions = 0;
    limits.heaps = 300;
    nim_solver *solver = solver_within(text_of("%s last=wins", moves), limits);
    for (int round = 0; round < 12; round++) {
        nim_size piles[] = {nim_random_below(random, round % 2 ? HEAPS : 300),
                            nim_random_below(random, 40)};
        nim_position position = {piles, 2, 2};
        size_t max_moves = round % 3 ? 10000 : 2, found = 0;
        assert_ok(nim_solve(solver, &position, max_moves, &answer, &failure));
        if (answer.outcome == NIM_UNKNOWN) {
            assert_true(piles[0] > limits.heaps);
            continue;
        }
        for (nim_move move = {0}, listed;
             nim_rules_next_move(nim_solver_rules(solver), &position, &move);) {
            nim_part part = move.parts[0];
            if ((value[part.left] ^ value[piles[part.index] - part.take - part.left]) !=
                    value[piles[1 - part.index]] ||
                found++ >= max_moves)
                continue;
            assert_true(found <= answer.winning_moves.count);
            nim_move_list_get(&answer.winning_moves, found - 1, &listed);
            assert_true(nim_move_equal(&move, &listed));
        }
        assert_int_equal(answer.winning_moves.count, found < max_moves ? found : max_moves);
        assert_int_equal(answer.more_moves, found > max_moves);
        assert_int_equal(answer.outcome, found ? NIM_WIN : NIM_LOSS);
        assert_int_equal(answer.nim_value, value[piles[0]] ^ value[piles[1]]);
    }
    nim_solver_free(solver);
    free(value);
}

TEST(the_winning_moves_are_those_of_the_definition) {
    static const char *const games[] = {"octal=0.77", "octal=0.07",  "game=grundy",
                                        "take=4-13",  "take=primes", "take=powers-of-2"};
    nim_random random = {9};
    for (size_t i = 0; i < NIM_LENGTH(games); i++)
        check_moves(games[i], &random);
    for (int i = 0; i < 40; i++) {
        check_moves(random_code(&random, 3), &random);
        check_moves(random_take_set(&random, 15), &random);
    }
    nim_answer_free(&answer);
}

TEST(a_period_answers_the_largest_piles) {
    static const char *const games[] = {"octal=0.77 last=wins", "take=1,3,4 last=loses",
                                        "take=powers-of-2 last=wins",
                                        "take=1000000000-5000000000000 last=loses"};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_solver *solver = solver_of(games[i]);
        nim_position position = position_of("9223372036854775807 1000000000000000001 4");
        assert_ok(nim_solve(solver, &position, 30, &answer, &failure));
        assert_string_equal(answer.method, "nim values");
        assert_int_equal(answer.outcome, NIM_WIN);
        for (size_t m = 0; m < answer.winning_moves.count; m++) {
            const nim_rules *rules = nim_solver_rules(solver);
            nim_move move;
            nim_outcome outcome;
            nim_move_list_get(&answer.winning_moves, m, &move);
            assert_ok(nim_rules_check_move(rules, &position, &move, &failure));
            assert_ok(nim_rules_apply(rules, &position, &move, &failure));
            assert_ok(nim_solve_outcome(solver, &position, &outcome, &failure));
            assert_int_equal(outcome, NIM_LOSS);
            nim_rules_revert(rules, &position, &move);
        }
        nim_position_free(&position);
        nim_solver_free(solver);
    }
    nim_answer_free(&answer);
}

static bool count_report(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)total;
    uint64_t *furthest = context;
    *furthest = done > *furthest ? done : *furthest;
    return true;
}

TEST(only_the_first_huge_pile_pays_for_a_hunt) {
    uint64_t furthest = 0;
    nim_limits limits = nim_default_limits();
    limits.heaps = 3000;
    limits.search_positions = 0;
    limits.progress = (nim_progress){count_report, &furthest};
    nim_solver *solver = solver_within("octal=0.6 last=wins", limits);
    solve(solver, "20 30", 1);
    assert_in_range(furthest, 0, 30);
    for (int round = 0; round < 2; round++) {
        furthest = 0;
        solve(solver, "1000000000000", 1);
        assert_int_equal(answer.outcome, NIM_UNKNOWN);
        assert_contains(answer.reason.message, "--heap-limit");
        assert_int_equal(furthest > 0, round == 0);
    }
    solve(solver, "3000", 1);
    assert_int_not_equal(answer.outcome, NIM_UNKNOWN);
    nim_solver_free(solver);
    nim_answer_free(&answer);
}

TEST(a_failed_hunt_says_what_was_done_and_what_would_help) {
    static const struct {
        const char *rules;
        nim_size heaps;
        const char *reason;
    } cases[] = {
        {"take=squares last=wins", 3000, "could not prove a period; raise that limit"},
        {"octal=0.6 last=wins", 3000, "a hunt to heap 3000 proved no period; raise that limit"},
        {"octal=0.6 last=wins", 30000000, "raise that limit to the pile, or --time-limit"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        nim_limits limits = nim_default_limits();
        limits.heaps = cases[i].heaps;
        limits.seconds = 5;
        limits.search_positions = 0;
        nim_solver *solver = solver_within(cases[i].rules, limits);
        solve(solver, "40000000", 1);
        assert_contains(answer.reason.message, cases[i].reason);
        nim_solver_free(solver);
    }
    nim_answer_free(&answer);
}

TEST(a_pile_that_is_out_of_reach_does_not_spoil_smaller_ones) {
    nim_limits limits = nim_default_limits();
    limits.seconds = 1;
    limits.search_positions = 0;
    nim_solver *solver = solver_within("octal=0.007 last=wins", limits);
    solve(solver, "30000000", 1);
    assert_int_equal(answer.outcome, NIM_UNKNOWN);
    assert_contains(answer.reason.message, "--time-limit");
    solve(solver, "2000", 1);
    assert_int_not_equal(answer.outcome, NIM_UNKNOWN);
    nim_solver_free(solver);
    nim_answer_free(&answer);
}

TEST(misere_answers_carry_the_normal_nim_value) {
    nim_solver *solver = solver_of("octal=0.77 last=loses");
    solve(solver, "5 2", 1);
    assert_true(answer.has_nim_value);
    assert_int_equal(answer.nim_value, 4 ^ 2);
    assert_string_not_equal(answer.method, "nim values");
    nim_solver_free(solver);
    nim_answer_free(&answer);
}
