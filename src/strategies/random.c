#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state, (void)error;
    nim_rules_sample_move(turn->rules, turn->position, &turn->random, move);
    return NIM_OK;
}

const nim_strategy nim_random_strategy = {
    .name = "random",
    .summary = "Makes any legal move.",
    .tradeoff = "Instant, and right only by luck.",
    .choose = choose,
};
