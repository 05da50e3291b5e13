#include "base/error.h"
#include "strategies/builtin.h"

/* The largest move brings the game soonest within the solver's reach. If that is known to lose, the
 * smallest at least puts the question off. */
static nim_status guess(nim_turn *turn, nim_move *move, nim_error *error) {
    turn->unsure = true;
    if (!nim_rules_largest_move(turn->rules, turn->position, move))
        return NIM_OK;
    nim_position after = {0};
    nim_outcome theirs = NIM_UNKNOWN;
    nim_status status = nim_position_assign(&after, turn->position, error);
    if (status == NIM_OK)
        status = nim_rules_apply(turn->rules, &after, move, error);
    if (status == NIM_OK)
        status = nim_solve_outcome(turn->solver, &after, &theirs, error);
    nim_position_free(&after);
    if (theirs == NIM_WIN) {
        move->count = 0;
        nim_rules_next_move(turn->rules, turn->position, move);
    }
    return status;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    (void)state;
    NIM_TRY(nim_solver_check_rules(turn->solver, turn->rules, error));
    nim_answer answer = {0};
    nim_status status = nim_solve(turn->solver, turn->position, 0, &answer, error);
    *move = answer.best_move;
    nim_answer_free(&answer);
    return status == NIM_OK && move->count == 0 ? guess(turn, move, error) : status;
}

const nim_strategy nim_perfect_strategy = {
    .name = "perfect",
    .summary = "Asks the solver: wins as fast as it can, or loses as slowly.",
    .tradeoff = "Fast and exact. Where the solver does not know, it says so.",
    .choose = choose,
};
