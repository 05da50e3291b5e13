/* A memoised search for positions with heaps beyond a partial quotient. A line of play ends as soon
 * as the quotient covers all its heaps. */
#ifndef NIM_MISERE_BEYOND_H
#define NIM_MISERE_BEYOND_H

#include "misere/engine.h"
#include "misere/forms.h"
#include "rules/table.h"

typedef struct {
    nim_quotient *quotient;
    nim_forms forms;
    nim_table known;  /* true outcomes, so they stay good when the quotient grows */
    uint64_t charged; /* for the table, in bytes */

    /* The line of play that is being followed. */
    struct nim_visit *visits;
    nim_size *heaps;
    size_t depth, visits_capacity, heaps_capacity;
} nim_beyond;

/* The search draws on the quotient's budget. */
void nim_beyond_start(nim_beyond *search, nim_quotient *quotient);
/* No pile is above NIM_MAX_FORM_HEAP. After a failure, the table keeps what was found. */
bool nim_beyond_judge(nim_beyond *search, const nim_position *position, bool *lost);
/* Frees all its memory, and leaves it as it started. */
void nim_beyond_free(nim_beyond *search);

static inline bool nim_beyond_holds_memory(const nim_beyond *search) {
    return search->forms.pool.blocks;
}

#endif
