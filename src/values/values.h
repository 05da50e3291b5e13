/* The inside of nim_values, for the checkpoints and the solver. */
#ifndef NIM_VALUES_VALUES_H
#define NIM_VALUES_VALUES_H

#include "values/closed_form.h"
#include "values/generator.h"

struct nim_values {
    nim_rules *rules;
    nim_limits limits;
    nim_closed_form form;
    nim_size asked; /* with a formula: the last heap that anyone asked for */

    const nim_generator *generator; /* NULL with a formula */
    nim_loom loom;
    nim_proof_rule rule;
    size_t searched;          /* this many values were last searched for a period */
    size_t period, preperiod; /* the first is 0 until they are proved */
    bool out_of_time;         /* what stopped the last call was its time or effort */
};

/* Whether the game has a formula, or a generator that knows its kind of moves. */
bool nim_values_are_quick(const nim_rules *rules);

/* nim_values_find_period, but NIM_LIMIT once the effort of all the work so far passes `effort`. */
nim_status nim_values_try(nim_values *values, nim_size last_heap, uint64_t effort,
                          nim_error *error);
/* The same, in the hope of a period. Those that are known are in games whose heaps are cheap, so
 * any other game is given only a small part of the effort. */
nim_status nim_values_hunt(nim_values *values, nim_size last_heap, uint64_t effort,
                           nim_error *error);
/* Takes over a longer sequence of the same game. */
void nim_values_adopt(nim_values *values, nim_sequence sequence);

#endif
