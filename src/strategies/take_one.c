#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state, (void)error;
    move->count = 0;
    nim_rules_next_move(turn->rules, turn->position, move);
    return NIM_OK;
}

const nim_strategy nim_take_one_strategy = {
    .name = "take-one",
    .summary = "Takes one stone, or as few as the rules allow, from the first pile that it can.",
    .tradeoff = "Instant, and never looks ahead.",
    .choose = choose,
};
