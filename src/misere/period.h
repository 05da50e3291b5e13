/* Proving that the heaps' values repeat for ever. */
#ifndef NIM_MISERE_PERIOD_H
#define NIM_MISERE_PERIOD_H

#include "misere/candidate.h"

/* The most stones that a move takes, if the periodicity theorem applies; else NIM_MAX_STONES. */
nim_size nim_period_reach(const nim_rules *rules);

/* Looks in a verified candidate for the least period, and the first heap of the periodic part. */
bool nim_prove_heap_period(const nim_candidate *c, nim_size reach, uint32_t *period,
                           uint32_t *preperiod);

#endif
