/* What the elements of a verified quotient are called.
 *
 * The letters stand for some of the heaps: enough to generate the monoid, and none that the others
 * could make. An element's name is the least position of those heaps that has its value. */
#ifndef NIM_MISERE_NAMES_H
#define NIM_MISERE_NAMES_H

#include "misere/candidate.h"

typedef struct {
    nim_pool pool;
    uint32_t *letters; /* their heaps, in increasing order */
    uint32_t letter_count;
    nim_rep *words;  /* the names, in increasing order */
    uint32_t *place; /* of an element's name in `words` */
} nim_names;

/* The candidate is reduced. On failure there is nothing to free. */
bool nim_name_elements(const nim_candidate *c, nim_names *names);

#endif
