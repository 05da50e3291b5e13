/* The solver against the oracle, in every game and both endings. */
#include <string.h>

#include "support/games.h"

static void check_small_positions(const char *text) {
    nim_solver *solver = solver_of(text);
    oracle *o = oracle_new(text);
    nim_answer answer = {0};
    nim_random random = nim_random_stream(1, 0);
    static const nim_size most[] = {[1] = 16, [2] = 9, [3] = 6, [4] = 4, [5] = 3};
    for (size_t i = 0; i < 150; i++) {
        size_t piles = 1 + i % 5;
        nim_position position =
            random_position(nim_solver_rules(solver), &random, piles, most[piles]);
        assert_agrees(solver, o, &position, &answer);
        assert_true(answer.has_distance && answer.has_nim_value);
        nim_position_free(&position);
    }
    nim_answer_free(&answer);
    oracle_free(o);
    nim_solver_free(solver);
}

TEST(small_positions_have_whole_and_right_answers) {
    for_every_game(check_small_positions);
}
