/* The moves on one pile that leave a given nim value. */
#ifndef NIM_SOLVE_VALUES_MOVES_H
#define NIM_SOLVE_VALUES_MOVES_H

#include "solve/method.h"
#include "values/values.h"

/* Offers them in the order of nim_rules_next_move. The pile's value must be known. False once the
 * sink is full. */
bool nim_offer_moves_to_value(const nim_values *values, size_t index, nim_size pile,
                              uint64_t target, nim_move_sink *sink);

#endif
