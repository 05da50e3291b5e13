#include "base/error.h"
#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state, (void)turn, (void)move;
    return NIM_FAIL(error, NIM_ASK_PERSON, "a person must make this move");
}

const nim_strategy nim_human_strategy = {
    .name = "human",
    .summary = "You, at the keyboard.",
    .tradeoff = "As quick and as right as you are.",
    .is_person = true,
    .choose = choose,
};
