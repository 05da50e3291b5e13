/* The moves on one pile that leave a given nim value. */
#ifndef NIM_SOLVE_VALUES_MOVES_H
#define NIM_SOLVE_VALUES_MOVES_H

#include "solve/method.h"
#include "values/values.h"

/* The squares and the primes are slow to step through, so this extends a list of them to pass
 * `pile`. For other games it leaves the list empty. */
nim_status nim_list_takes(const nim_rules *rules, nim_size pile, nim_position *takes,
                          nim_error *error);

/* Offers them in the order of nim_rules_next_move. The pile's value must be known. False once the
 * sink is full. */
bool nim_offer_moves_to_value(const nim_values *values, const nim_position *takes, size_t index,
                              nim_size pile, uint64_t target, nim_move_sink *sink);

#endif
