/* The quotient and the search beyond it share one solver's memory. */
#include "support/games.h"
#include "support/quotients.h"

static nim_limits megabytes(uint64_t count) {
    nim_limits limits = patient_limits;
    limits.memory_bytes = count << 20;
    return limits;
}

static nim_outcome outcome_of(nim_solver *solver, const char *piles) {
    nim_position position = position_of(piles);
    nim_outcome outcome;
    assert_ok(nim_solve_outcome(solver, &position, &outcome, &failure));
    nim_position_free(&position);
    return outcome;
}

TEST(a_position_that_filled_the_memory_leaves_it_all_to_the_next) {
    nim_limits limits = megabytes(4);
    nim_solver *solver = solver_with_limits(misere_rules("grundy"), &limits);
    assert_int_equal(outcome_of(solver, "30000"), NIM_UNKNOWN);
    assert_int_equal(outcome_of(solver, "60"), NIM_WIN);
    nim_solver_free(solver);
}

TEST(a_hopeless_search_does_not_crowd_out_a_quotient_that_fits) {
    nim_limits limits = megabytes(2);
    nim_quotient *q = quotient_of("0.4107", 0);
    assert_ok(nim_quotient_extend(q, 250, &limits, &failure));
    nim_element element = nim_quotient_value(q, 250);
    bool lost = nim_quotient_is_losing(q, nim_quotient_multiply(q, element, element));
    nim_solver *solver = solver_with_limits(misere_rules("0.4107"), &limits);
    assert_int_equal(outcome_of(solver, "250 250"), lost ? NIM_LOSS : NIM_WIN);
    nim_solver_free(solver);
    nim_quotient_free(q);
}
