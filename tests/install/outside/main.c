/* A program from outside the project. It is both C and C++. */
#include <stdio.h>

#include <nimsum/nimsum.h>

int main(void) {
    nim_size piles[] = {1, 4, 5};
    nim_position position = {piles, 3, 0};
    nim_rules *rules = NULL;
    nim_solver *solver = NULL;
    nim_outcome outcome = NIM_UNKNOWN;
    if (nim_rules_parse(&rules, "take=any last=wins", NULL) == NIM_OK &&
        nim_solver_new(&solver, rules, NULL, NULL) == NIM_OK)
        nim_solve_outcome(solver, &position, &outcome, NULL);
    puts(nim_outcome_name(outcome));
    nim_solver_free(solver);
    nim_rules_free(rules);
    return 0;
}
