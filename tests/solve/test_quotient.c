/* Misère play in octal games and Grundy's game, against the plain search. */
#include <stdio.h>
#include <string.h>

#include "misere/beyond.h"
#include "support/games.h"
#include "support/quotients.h"

static nim_solver *misere_solver(const char *game) {
    return solver_with_limits(misere_rules(game), &patient_limits);
}

/* One to four piles, with about this many stones in all. */
static nim_position some_piles(const nim_rules *rules, nim_random *random, nim_size stones) {
    size_t piles = 1 + (size_t)nim_random_below(random, 4);
    return random_position(rules, random, piles, stones / piles);
}

TEST(outcomes_and_moves_in_random_games) {
    nim_random random = {11};
    nim_answer answer = {0};
    int by_quotient = 0, by_search = 0;
    for (int game = 0; game < 100; game++) {
        const char *code = game ? random_octal_code(&random) : "grundy";
        oracle *o = oracle_new(misere_rules(code));
        nim_solver *solver = misere_solver(code);
        for (int i = 0; i < 40; i++) {
            nim_position position = some_piles(nim_solver_rules(solver), &random, 25);
            assert_agrees(solver, o, &position, &answer);
            by_quotient += strcmp(answer.method, "quotient") == 0;
            by_search += strcmp(answer.method, "quotient and search") == 0;
            nim_position_free(&position);
        }
        nim_solver_free(solver);
        oracle_free(o);
    }
    assert_true(by_quotient > 1000 && by_search > 100);
    nim_answer_free(&answer);
}

/* The quotient is held back, and the work is cut into short turns. */
TEST(the_search_is_right_beyond_any_partial_quotient) {
    nim_random random = {12};
    for (int game = 0; game < 60; game++) {
        char code[8];
        snprintf(code, sizeof code, "%s", game ? random_octal_code(&random) : "grundy");
        oracle *o = oracle_new(misere_rules(code));
        nim_quotient *q = quotient_within(code, nim_random_below(&random, 10), 100000);
        nim_beyond search;
        nim_beyond_start(&search, q);
        for (int i = 0; i < 60; i++) {
            nim_position position = some_piles(q->rules, &random, 25);
            bool lost;
            for (uint64_t turn = 100; !nim_beyond_judge(&search, &position, &lost); turn *= 2) {
                assert_true(q->budget.paused);
                nim_budget_open(&q->budget, &patient_limits, 1e30, turn);
            }
            if (lost == oracle_judge(o, &position).wins)
                fail_msg("wrong outcome for %s in %s", text_of_position(&position), code);
            nim_position_free(&position);
        }
        nim_beyond_free(&search);
        nim_quotient_free(q);
        oracle_free(o);
    }
}

static void assert_outcome(nim_solver *solver, const char *piles, nim_outcome wanted) {
    nim_position position = position_of(piles);
    nim_outcome outcome;
    assert_ok(nim_solve_outcome(solver, &position, &outcome, &failure));
    assert_int_equal(outcome, wanted);
    nim_position_free(&position);
}

/* The figures are CGSuite's. */
TEST(lost_single_heaps_in_grundys_game) {
    nim_solver *solver = misere_solver("grundy");
    for (int heap = 1; heap <= 100; heap++) {
        bool lost = heap <= 45 ? heap % 3 == 0 : heap == 50 || heap == 94 || heap == 100;
        assert_outcome(solver, text_of("%d", heap), lost ? NIM_LOSS : NIM_WIN);
    }
    nim_solver_free(solver);
}

TEST(lost_positions_in_other_wild_games) {
    static const char *const rows[][2] = {{"0.26", "13 17 31"}, {"0.137", "96"}};
    for (size_t i = 0; i < NIM_LENGTH(rows); i++) {
        nim_solver *solver = misere_solver(rows[i][0]);
        assert_outcome(solver, rows[i][1], NIM_LOSS);
        nim_solver_free(solver);
    }
}

/* The list must be just the winning ones among the first moves, each tried by itself. */
static void assert_moves_listed(nim_solver *solver, const nim_position *position, int tries) {
    nim_answer answer = {0};
    assert_ok(nim_solve(solver, position, (size_t)tries, &answer, &failure));
    nim_move move = {0}, listed;
    size_t wins = 0;
    for (; tries > 0 && nim_rules_next_move(nim_solver_rules(solver), position, &move); tries--) {
        if (outcome_after(solver, position, &move) == NIM_LOSS) {
            assert_true(wins < answer.winning_moves.count);
            nim_move_list_get(&answer.winning_moves, wins++, &listed);
            assert_true(nim_move_equal(&move, &listed));
        }
    }
    assert_true(tries == 0 || wins == answer.winning_moves.count);
    assert_int_equal(answer.outcome == NIM_WIN, answer.winning_moves.count > 0);
    for (; wins < answer.winning_moves.count; wins++) {
        nim_move_list_get(&answer.winning_moves, wins, &listed);
        assert_int_equal(outcome_after(solver, position, &listed), NIM_LOSS);
    }
    nim_answer_free(&answer);
}

TEST(a_period_gives_every_winning_move_on_large_piles) {
    static const char *const games[] = {"kayles", "0.123", "0.15", "0.53", "4.56", "0.4107"};
    nim_random random = {13};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_solver *solver = misere_solver(games[i]);
        for (int j = 0; j < 30; j++) {
            nim_size most = j % 3 ? 700 : NIM_MAX_STONES;
            nim_position position =
                random_position(nim_solver_rules(solver), &random, 1 + (size_t)j % 4, most);
            assert_moves_listed(solver, &position, j % 3 ? 10000 : 300);
            nim_position_free(&position);
        }
        nim_solver_free(solver);
    }
}

TEST(a_period_holds_past_the_heaps_that_proved_it) {
    static const char *const games[] = {"0.123", "0.312", "0.75", "4.72", "0.712"};
    nim_random random = {14};
    nim_answer answer = {0};
    for (size_t i = 0; i < NIM_LENGTH(games); i++) {
        nim_solver *solver = misere_solver(games[i]);
        oracle *o = oracle_new(misere_rules(games[i]));
        for (nim_size heap = 0; heap <= 30; heap++) {
            nim_size piles[] = {heap, nim_random_below(&random, 4)};
            assert_agrees(solver, o, &(nim_position){piles, 2}, &answer);
        }
        oracle_free(o);
        nim_solver_free(solver);
    }
    nim_answer_free(&answer);
}

/* Trying each pile in turn would outlast the test's own time limit many times. */
TEST(equal_piles_are_searched_for_moves_only_once) {
    nim_solver *solver = misere_solver("grundy");
    nim_position position = {0};
    for (int i = 0; i <= 900000; i++)
        assert_ok(nim_position_add(&position, i < 900000 ? 4 : 51, &failure));
    nim_answer answer = {0};
    assert_ok(nim_solve(solver, &position, 0, &answer, &failure));
    assert_int_equal(outcome_after(solver, &position, &answer.best_move), NIM_LOSS);
    nim_answer_free(&answer);
    nim_position_free(&position);
    nim_solver_free(solver);
}

static void assert_unknown(nim_solver *solver, const char *piles, const char *flag) {
    nim_position position = position_of(piles);
    nim_answer answer = {0};
    assert_ok(nim_solve(solver, &position, 1, &answer, &failure));
    assert_int_equal(answer.outcome, NIM_UNKNOWN);
    assert_contains(answer.reason.message, flag);
    nim_answer_free(&answer);
    nim_position_free(&position);
}

TEST(past_a_limit_the_answer_is_unknown_and_the_solver_still_works) {
    nim_limits limits = patient_limits;
    limits.memory_bytes = 2 << 20;
    nim_solver *solver = solver_with_limits(misere_rules("grundy"), &limits);
    assert_unknown(solver, "1000000000000", "--heap-limit");
    assert_unknown(solver, "200", "--memory-limit");
    assert_unknown(solver, "100000", "reached heap 28");
    assert_outcome(solver, "50", NIM_LOSS);
    nim_solver_free(solver);

    limits.seconds = 0;
    solver = solver_with_limits(misere_rules("kayles"), &limits);
    assert_unknown(solver, "200", "--time-limit");
    nim_solver_free(solver);
}

TEST(a_far_pile_gets_a_share_of_the_time_and_the_next_one_less) {
    nim_limits limits = patient_limits;
    limits.seconds = 1;
    const char *const far[] = {"1000", "1000000000000000000"};
    for (size_t i = 0; i < 2; i++) {
        nim_solver *solver = solver_with_limits(misere_rules("dawson-kayles"), &limits);
        assert_unknown(solver, far[i], "gets 1/20 of the time; --time-limit");
        assert_unknown(solver, far[i], "gets 1/400 of the time; --time-limit");
        assert_unknown(solver, far[i], "gets 1/8000 of the time; --time-limit");
        assert_unknown(solver, far[i], "gets 1/8000 of the time; --time-limit");
        nim_solver_free(solver);
    }
}

TEST(a_win_has_its_move_when_earlier_positions_have_filled_the_memory) {
    nim_limits limits = patient_limits;
    limits.memory_bytes = 1 << 20;
    nim_solver *solver = solver_with_limits(misere_rules("grundy"), &limits);
    nim_random random = {15};
    nim_answer answer = {0};
    int wins = 0;
    for (int i = 0; i < 40; i++) {
        nim_position position = random_position(nim_solver_rules(solver), &random, 3, 55);
        assert_ok(nim_solve(solver, &position, 100, &answer, &failure));
        wins += answer.outcome == NIM_WIN;
        assert_int_equal(answer.outcome == NIM_WIN, answer.winning_moves.count > 0);
        nim_position_free(&position);
    }
    assert_true(wins > 10);
    nim_answer_free(&answer);
    nim_solver_free(solver);
}

/* At some limit the outcome fits and the whole list does not. */
TEST(a_list_that_meets_a_limit_still_has_a_winning_move) {
    nim_solver *roomy = misere_solver("grundy");
    nim_position position = position_of("45 47");
    nim_answer answer = {0};
    int cut_short = 0;
    nim_limits limits = patient_limits;
    for (limits.memory_bytes = 200000; limits.memory_bytes < 2000000; limits.memory_bytes *= 2) {
        nim_solver *solver = solver_with_limits(misere_rules("grundy"), &limits);
        assert_ok(nim_solve(solver, &position, 100, &answer, &failure));
        if (answer.outcome == NIM_WIN)
            assert_int_equal(outcome_after(roomy, &position, &answer.best_move), NIM_LOSS);
        cut_short += answer.more_moves;
        nim_solver_free(solver);
    }
    assert_true(cut_short > 0);
    nim_answer_free(&answer);
    nim_position_free(&position);
    nim_solver_free(roomy);
}
