/* A candidate for a misère quotient: a finite commutative monoid, a value in it for each heap, and
 * a set of losing elements. It claims that a position is lost when the product of its heaps' values
 * is one of those.
 *
 * Positions are ordered like words in a dictionary, each spelt with its largest heap first. Every
 * move goes down in this order, and adding the same heaps to two positions keeps it. An element's
 * representative is the least position with that value. Any part of a representative is one too. */
#ifndef NIM_MISERE_CANDIDATE_H
#define NIM_MISERE_CANDIDATE_H

#include <nimsum/quotient.h>

#include "misere/budget.h"

/* A position, largest heap first, without the heaps that have no move. */
typedef struct {
    uint32_t *heaps;
    size_t count;
} nim_heaps;

/* A representative: that of an earlier one, and a heap that is no larger than any there. */
typedef struct {
    uint32_t parent, heap;
    nim_element value;
} nim_rep;

typedef struct {
    nim_pool pool;
    uint32_t order;
    bool *losing;

    uint32_t last_heap;
    nim_element *values; /* of heaps 0 to last_heap */
    size_t values_capacity;

    /* times[x][y] is xy, but only the heaps' values have a row: a square table would be too big. */
    nim_element **times;
    /* In increasing order. In a reduced candidate, element x has reps[x]. */
    nim_rep *reps;
} nim_candidate;

/* The row that multiplies by a heap's value. */
static inline const nim_element *nim_times_heap(const nim_candidate *c, size_t heap) {
    return c->times[c->values[heap]];
}

/* No element is losing, no row or representative is filled in, and each heap is the identity. */
bool nim_candidate_start(nim_candidate *c, nim_budget *budget, uint32_t order, uint32_t last_heap);
void nim_candidate_free(nim_candidate *c);

/* These two need a reduced candidate. */
nim_element nim_candidate_multiply(const nim_candidate *c, nim_element x, nim_element y);
bool nim_candidate_add_heap(nim_candidate *c, nim_element value);

/* The powers of a heap's value t repeat: t^(index + period) = t^index. */
typedef struct {
    uint32_t index, period;
} nim_cycle;

nim_cycle nim_cycle_of(const nim_candidate *c, size_t heap);

/* Lists the representatives of the submonoid that the heaps generate, leaving out those that are
 * `barred` (which may be NULL). Returns how many, or 0 on failure. */
uint32_t nim_list_reps(const nim_candidate *c, const bool *barred, nim_rep *reps);

#endif
