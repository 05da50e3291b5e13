/* Decides which witnesses to keep. Each that is kept costs a probe in every later block, and each
 * miss, where none served a heap, costs a search. So a value gains witnesses only while its misses
 * cost more than they do. */
#ifndef NIM_VALUES_WITNESSES_H
#define NIM_VALUES_WITNESSES_H

#include "values/crew.h"
#include "values/partners.h"

typedef struct {
    const nim_block *block;
    size_t depth; /* of the bitmaps that they will probe */
    nim_partners partners;

    nim_witness *kept; /* grows only between blocks */
    size_t count, capacity;
    size_t too_deep;     /* those that were out of the bitmaps' reach */
    size_t near_offered; /* those that would be near probes */
    uint32_t *lately;    /* hashes of those kept */

    nim_witness *lessons; /* from this block, not yet improved */
    size_t lesson_count, lesson_capacity;
    uint32_t *debts;  /* for each value: what its misses have cost, less their allowance */
    uint32_t *offers; /* for each value: its misses in this block while it was in debt */
} nim_witnesses;

/* Those that can fail do so only when memory runs out. The result must then still be freed. */

/* `old`, unless it is NULL, passes on its witnesses. */
bool nim_witnesses_init(nim_witnesses *w, const nim_block *block, size_t depth,
                        const nim_witnesses *old);
void nim_witnesses_free(nim_witnesses *w);

/* Notes a miss, and the witness that the search found. */
bool nim_witnesses_miss(nim_witnesses *w, nim_witness found);
/* Ends a block for a value that has so many probes. */
void nim_witnesses_end_block(nim_witnesses *w, size_t value, size_t probes);
/* Keeps the last block's lessons, or better witnesses for the same heaps. The crew must be idle. */
bool nim_witnesses_learn(nim_witnesses *w, nim_crew *crew);

#endif
