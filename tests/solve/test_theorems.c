/* The games that have a theorem of their own: against the oracle with the search turned off, so
 * that every claim is the theorem's, and then on piles that no search could reach. */
#include <inttypes.h>

#include "rules/move.h"
#include "support/games.h"

static const char *const endings[] = {"wins", "loses"};

/* Every position within `top`, in both endings. */
static void check_all_within(const char *game, const char *top_text, bool has_distances) {
    for (size_t i = 0; i < NIM_LENGTH(endings); i++) {
        const char *rules = text_of("%s last=%s", game, endings[i]);
        nim_limits limits = nim_default_limits();
        limits.search_positions = 0;
        nim_solver *solver = solver_with_limits(rules, &limits);
        oracle *o = oracle_new(rules);
        nim_position top = position_of(top_text), position = position_of(top_text);
        nim_answer answer = {0};
        do {
            assert_agrees(solver, o, &position, &answer);
            assert_int_equal(answer.has_distance, has_distances);
        } while (next_smaller(&position, &top));
        nim_answer_free(&answer);
        nim_position_free(&position);
        nim_position_free(&top);
        oracle_free(o);
        nim_solver_free(solver);
    }
}

TEST(take_limits_agree_with_the_oracle) {
    check_all_within("take=1", "4 3 2", true);
    check_all_within("take=1-2", "10 7 6 3", true);
    check_all_within("take=1-3", "13 9 8 4", true);
    check_all_within("take=1-3", "5 4 3 3 2 1", true);
    check_all_within("take=1-4", "16 11 10", true);
    check_all_within("take=1-6", "22 15 9", true);
    check_all_within("take=1-7", "17 16 8", true);
    check_all_within("take=any", "8 7 6 5", true);
}

TEST(half_agrees_with_the_oracle) {
    check_all_within("take=half", "200", false);
    check_all_within("take=half", "24 12 5", false);
}

TEST(laskers_nim_agrees_with_the_oracle) {
    check_all_within("game=lasker", "24 1", false);
    check_all_within("game=lasker", "12 8 3 1", false);
}

TEST(staircase_nim_agrees_with_the_oracle) {
    check_all_within("game=staircase", "7 5 7", false);
    check_all_within("game=staircase", "3 2 2 2 2 1", false);
}

TEST(wythoffs_game_agrees_with_the_oracle) {
    check_all_within("game=wythoff", "50 50", true);
}

TEST(moores_nim_agrees_with_the_oracle) {
    check_all_within("moore=2", "11 9 8", true);
    check_all_within("moore=2", "6 5 3 2 2", true);
    check_all_within("moore=3", "5 4 4 3 1", true);
    check_all_within("moore=4", "3 2 2 2 2 1", true);
    check_all_within("moore=2", "2 2 2 1 1 1 1", true);
}

static nim_answer solve(const char *rules, const char *piles, size_t max_moves) {
    return fresh_answer(rules, piles, max_moves, NULL);
}

static void assert_moves(const char *rules, const char *piles, size_t max_moves,
                         const char *moves) {
    nim_answer answer = solve(rules, piles, max_moves);
    assert_int_equal(answer.outcome, *moves ? NIM_WIN : NIM_LOSS);
    assert_string_equal(text_of_moves(&answer.winning_moves), moves);
    nim_answer_free(&answer);
}

/* Here k * phi is nearest to a whole number, so any rounding would show. */
TEST(wythoff_is_exact_at_every_fibonacci_number) {
    nim_size previous = 1, pile = 1;
    for (unsigned n = 0; previous + pile <= NIM_MAX_STONES; n++) {
        nim_size next = previous + pile, over = n % 2;
        assert_moves("game=wythoff last=wins",
                     text_of("%" PRIu64 " %" PRIu64, pile - over, next - over), 3, "");
        nim_answer answer = solve("game=wythoff last=wins",
                                  text_of("%" PRIu64 " %" PRIu64, pile - !over, next - !over), 3);
        assert_int_equal(answer.outcome, NIM_WIN);
        nim_answer_free(&answer);
        previous = pile, pile = next;
    }
}

TEST(wythoff_reaches_the_largest_pile) {
    assert_moves("game=wythoff last=wins", "9223372036854775807 9223372036854775807", 3,
                 "1 3523014627193176565; 1 9223372036854775807, 2 9223372036854775807; "
                 "2 3523014627193176565");
    assert_moves("game=wythoff last=loses", "9223372036854775807 0", 3, "1 9223372036854775806");
}

/* A split's parts are worked out from their bits; trying every split is the check on that. */
TEST(lasker_finds_the_splits_that_trying_each_would) {
    nim_random random = nim_random_stream(2, 0);
    nim_solver *solver = solver_of("game=lasker last=wins");
    nim_answer answer = {0};
    for (int i = 0; i < 60; i++) {
        nim_position position = random_position(nim_solver_rules(solver), &random, 2, 1500);
        assert_ok(nim_solve(solver, &position, SIZE_MAX, &answer, &failure));
        size_t listed = 0;
        for (nim_move move = {0}, next;
             nim_rules_next_move(nim_solver_rules(solver), &position, &move);) {
            if (outcome_after(solver, &position, &move) != NIM_LOSS)
                continue;
            assert_true(listed < answer.winning_moves.count);
            nim_move_list_get(&answer.winning_moves, listed++, &next);
            assert_true(nim_move_equal(&move, &next));
        }
        assert_int_equal(listed, answer.winning_moves.count);
        nim_position_free(&position);
    }
    nim_answer_free(&answer);
    nim_solver_free(solver);
}

/* The fastest win is found with cut-offs, which only wide piles put to the test. */
TEST(moores_best_move_takes_the_most) {
    static const char *const games[] = {"moore=2 last=wins", "moore=3 last=loses",
                                        "moore=4 last=wins"};
    nim_random random = nim_random_stream(8, 0);
    nim_answer answer = {0};
    for (size_t round = 0; round < 60; round++) {
        nim_solver *solver = solver_of(games[round % NIM_LENGTH(games)]);
        nim_position position =
            random_position(nim_solver_rules(solver), &random, 5 + round % 4, 255);
        assert_ok(nim_solve(solver, &position, SIZE_MAX, &answer, &failure));
        assert_true(answer.has_distance && !answer.more_moves);
        for (size_t i = 0; i < answer.winning_moves.count; i++) {
            nim_move move;
            nim_move_list_get(&answer.winning_moves, i, &move);
            assert_true(nim_move_stones(&move) <= nim_move_stones(&answer.best_move));
        }
        assert_int_not_equal(outcome_after(solver, &position, &answer.best_move), answer.outcome);
        nim_position_free(&position);
        nim_solver_free(solver);
    }
    nim_answer_free(&answer);
}

TEST(lasker_hurries_where_it_has_no_distance) {
    nim_answer answer = solve("game=lasker last=wins", "1125899906842627 4", 1);
    assert_int_equal(answer.winning_moves.parts[0].take, 0);
    assert_string_equal(text_of_move(&answer.best_move), "1 1125899906842623");
    nim_answer_free(&answer);
}

TEST(a_nim_value_can_pass_the_largest_pile) {
    nim_answer answer = solve("game=lasker last=wins", "9223372036854775807", 1);
    assert_true(answer.has_nim_value && answer.nim_value == UINT64_C(1) << 63);
    nim_answer_free(&answer);
}

/* Nearly every way to split the first pile wins. */
TEST(a_list_of_endless_moves_stops_at_the_memory_limit) {
    nim_limits limits = nim_default_limits();
    limits.memory_bytes = 1 << 20;
    nim_answer answer = fresh_answer("game=lasker last=wins",
                                     "4611686018427387903 4611686018427387904", SIZE_MAX, &limits);
    assert_true(answer.more_moves);
    assert_in_range(answer.winning_moves.count, 1000, 10000);
    nim_answer_free(&answer);
}

/* With the first two piles opened in the top column, each later column has a 1 for either. */
TEST(moore_lists_a_few_of_endless_moves) {
    nim_answer answer = solve("moore=2 last=wins",
                              "4611686018427387904 4611686018427387904 "
                              "4611686018427387903 4611686018427387903",
                              100);
    assert_int_equal(answer.winning_moves.count, 100);
    assert_true(answer.more_moves && answer.has_distance);
    nim_answer_free(&answer);
}
