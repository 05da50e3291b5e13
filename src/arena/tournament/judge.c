#include "arena/tournament/judge.h"

nim_status nim_rule_on(nim_solver *solver, const nim_position *position, nim_ruling *ruling,
                       nim_error *error) {
    const nim_rules *rules = nim_solver_rules(solver);
    if (!nim_rules_can_move(rules, position)) {
        *ruling = NIM_RULED_OVER | (nim_rules_misere(rules) ? NIM_RULED_WON : NIM_RULED_LOST);
        return NIM_OK;
    }
    nim_outcome outcome;
    NIM_TRY(nim_solve_outcome(solver, position, &outcome, error));
    *ruling = outcome == NIM_WIN ? NIM_RULED_WON : outcome == NIM_LOSS ? NIM_RULED_LOST : 0;
    return NIM_OK;
}
