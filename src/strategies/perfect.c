#include "strategies/builtin.h"

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state;
    nim_answer answer = {0};
    nim_status status = nim_solve(turn->solver, turn->position, 0, &answer, error);
    *move = answer.best_move;
    nim_answer_free(&answer);
    if (status == NIM_OK && move->count == 0) {
        /* The largest move brings the game soonest within the solver's reach. */
        turn->unsure = true;
        nim_rules_largest_move(turn->rules, turn->position, move);
    }
    return status;
}

const nim_strategy nim_perfect_strategy = {
    .name = "perfect",
    .summary = "Asks the solver: wins as fast as it can, or loses as slowly.",
    .tradeoff = "Fast and exact. Where the solver does not know, it says so.",
    .choose = choose,
};
