/* Finding that a sequence repeats. */
#ifndef NIM_VALUES_PERIOD_H
#define NIM_VALUES_PERIOD_H

#include "values/sequence.h"

/* What proves a period p that holds from heap n0: the values of the first
 * `factor * (max(n0, least_start) + p) + margin` heaps. */
typedef struct {
    unsigned factor; /* 0 if no number of values is a proof */
    size_t least_start;
    nim_size margin;
} nim_proof_rule;

/* Whether the sequence proves a period. If so, this gives the least period and preperiod. */
bool nim_prove_period(const nim_sequence *sequence, nim_proof_rule rule, size_t *period,
                      size_t *preperiod);
/* How many values the proof of that period needs. */
nim_size nim_proof_length(nim_proof_rule rule, size_t period, size_t preperiod);

#endif
