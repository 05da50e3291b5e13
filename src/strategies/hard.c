#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state;
    return nim_choose_with_skill(87, turn, move, error);
}

const nim_strategy nim_hard_strategy = {
    .name = "hard",
    .summary = "Plays the best move seven turns in eight, and at random otherwise.",
    .tradeoff = "As fast as perfect. You must know the method, and wait for its slip.",
    .choose = choose,
};
