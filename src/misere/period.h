/* Proving that the heaps' values repeat for ever. */
#ifndef NIM_MISERE_PERIOD_H
#define NIM_MISERE_PERIOD_H

#include "misere/candidate.h"
#include "values/period.h"

/* How many heaps a proof needs in this game. The factor is 0 where no theorem applies. */
nim_proof_rule nim_misere_proof_rule(const nim_rules *rules);

/* Looks in a verified candidate for the least period, and the first heap of the periodic part. */
bool nim_prove_heap_period(const nim_candidate *c, nim_proof_rule rule, size_t *period,
                           size_t *preperiod);

#endif
