#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state;
    return nim_choose_with_skill(25, turn, move, error);
}

const nim_strategy nim_easy_strategy = {
    .name = "easy",
    .summary = "Plays the best move one turn in four, and at random otherwise.",
    .tradeoff = "As fast as perfect. A beginner beats it.",
    .choose = choose,
};
