/* Drawing a move at random. */
#include "support/games.h"

enum {
    MAX_MOVES = 200,
    DRAWS_A_MOVE = 100,
};

static void check_fairness(const nim_rules *rules, const char *text) {
    nim_random random = nim_random_stream(1, 0);
    nim_position position = position_of("1 4 13 14");
    static nim_move moves[MAX_MOVES];
    unsigned drawn[MAX_MOVES] = {0};
    size_t count = 0;
    for (nim_move move = {0}; nim_rules_next_move(rules, &position, &move); moves[count++] = move)
        assert_true(count < MAX_MOVES);
    for (size_t i = 0; i < count * DRAWS_A_MOVE; i++) {
        nim_move move;
        assert_true(nim_rules_sample_move(rules, &position, &random, &move));
        for (size_t m = 0; m < count; m++)
            drawn[m] += nim_move_equal(&move, &moves[m]);
    }
    for (size_t m = 0; m < count; m++) /* five standard deviations either way */
        if (drawn[m] < DRAWS_A_MOVE / 2 || drawn[m] > DRAWS_A_MOVE * 3 / 2)
            fail_msg("%s: (%s) was drawn %u times", text, text_of_move(&moves[m]), drawn[m]);
    nim_position_free(&position);
}

static void check_if_on_one_pile(const char *text) {
    nim_rules *rules = rules_of(text);
    if (nim_rules_traits(rules).max_parts == 1)
        check_fairness(rules, text);
    nim_rules_free(rules);
}

TEST(each_move_on_one_pile_is_as_likely_as_any_other) {
    for_every_game(check_if_on_one_pile);
}
