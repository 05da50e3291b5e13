#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state;
    return nim_choose_with_skill(60, turn, move, error);
}

const nim_strategy nim_medium_strategy = {
    .name = "medium",
    .summary = "Plays the best move three turns in five, and at random otherwise.",
    .tradeoff = "As fast as perfect. It slips in most games.",
    .choose = choose,
};
