/* Finds good witnesses. A witness serves a heap when the other part has one certain value, its
 * partner. So the more frequent the partner, the more heaps it serves. */
#ifndef NIM_VALUES_PARTNERS_H
#define NIM_VALUES_PARTNERS_H

#include "values/block.h"

/* A split of a heap that reaches a rare value. */
typedef struct {
    size_t heap, value, take, part;
} nim_witness;

typedef struct {
    uint32_t value, frequency;
} nim_partner;

typedef struct {
    nim_partner *ranking; /* every value, the most frequent first */
    /* Far parts in order of value: those of value v are from starts[v] to starts[v + 1]. */
    uint16_t *parts, *starts;
    bool complete; /* a longer sequence would give no more parts */
} nim_partners;

/* On failure the result must still be freed. */
bool nim_partners_init(nim_partners *partners, const nim_block *block);
void nim_partners_free(nim_partners *partners);

/* A witness for the same heap and value with a more frequent partner, or else the one given. */
nim_witness nim_better_witness(const nim_partners *partners, const nim_block *block,
                               nim_witness known);

#endif
