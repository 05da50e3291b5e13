/* Making the next candidate from one that will not do. */
#ifndef NIM_MISERE_REFINE_H
#define NIM_MISERE_REFINE_H

#include "misere/candidate.h"

/* These two make a reduced candidate that agrees with `c` below some position, and is right there.
 * That position is the heap after c's last, or `fault`, the least that `c` gets wrong. Verification
 * relies on this, and starts above it. `better` starts as {0}. */
bool nim_free_next_heap(const nim_rules *rules, const nim_candidate *c, nim_candidate *better);
bool nim_mend_fault(const nim_rules *rules, const nim_candidate *c, const nim_heaps *fault,
                    nim_candidate *better);

#endif
