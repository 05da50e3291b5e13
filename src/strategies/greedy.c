#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state, (void)error;
    nim_rules_largest_move(turn->rules, turn->position, move);
    return NIM_OK;
}

const nim_strategy nim_greedy_strategy = {
    .name = "greedy",
    .summary = "Takes as many stones as it can.",
    .tradeoff = "Instant, and never looks ahead.",
    .choose = choose,
};
