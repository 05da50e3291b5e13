/* Finding the least position that a reduced candidate gets wrong, among infinitely many.
 *
 * By induction the candidate is right unless a position that it calls lost has a move to another,
 * or one that it calls won has moves, but none to a lost one. Either depends only on each heap's
 * context: the value of all the other heaps. */
#ifndef NIM_MISERE_VERIFY_H
#define NIM_MISERE_VERIFY_H

#include "misere/bits.h"
#include "misere/candidate.h"

/* The elements z with tz = y are items[starts[y]] up to items[starts[y + 1]], in order. */
typedef struct {
    uint32_t *starts;
    nim_element *items;
} nim_divisions;

/* A heap that is stuck in some contexts: the whole is called won, but not by a move on this heap.
 * Contexts where a smaller position of the same value is stuck too are left out, since a least
 * fault would hold that position instead. */
typedef struct {
    uint32_t heap;
    uint32_t span; /* the heaps up to this one generate the elements below this */
    const nim_bits *contexts;
    const nim_bits *wholes; /* the contexts, each times the heap's value */
} nim_suspect;

/* What is known of one candidate and its heaps so far. */
typedef struct {
    const nim_rules *rules;
    nim_candidate *c;
    nim_pool pool;
    size_t words;  /* in a set of elements */
    uint32_t span; /* as a suspect's, for the heap in hand */

    /* By element, each made when first needed. */
    nim_bits **losses; /* the contexts in which it is losing */
    nim_bits **stuck;  /* contexts in which a position met so far, of this value, is stuck */
    nim_divisions *divisions;

    nim_suspect *suspects;
    size_t suspect_count, suspect_capacity;

    nim_bits *wins;     /* the contexts in which the heap in hand has a move to a lost position */
    bool *is_option;    /* by element; all false between heaps */
    nim_element *chain; /* working space: the elements whose losses are still to be derived */
} nim_verifier;

/* These two leave the least fault in `fault`, whose memory is the verifier's; its count is 0 if
 * there is none. After a fault or a failure, the verifier is good only for freeing. */

/* Starts a verifier. No position up to `floor` is a fault, and that holds the last heap. With an
 * empty floor the candidate is known to be right, and is only made ready for the next heap. */
bool nim_verify(nim_verifier *v, const nim_rules *rules, nim_candidate *c, const nim_heaps *floor,
                nim_heaps *fault);
/* Adds a heap to a candidate that is right, with the only value that could keep it so. `*added` is
 * false if there is no such value. */
bool nim_verify_next_heap(nim_verifier *v, bool *added, nim_heaps *fault);
void nim_verifier_free(nim_verifier *v);

/* Looks between `floor` and `fault` for a position that holds the last suspect, and whose heaps are
 * all stuck. The least one replaces `fault`. An empty floor or fault sets no bound. */
bool nim_find_stuck_position(nim_verifier *v, const nim_heaps *floor, nim_heaps *fault);

/* The row of `stuck`; NULL on failure. */
static inline nim_bits *nim_stuck_contexts(nim_verifier *v, nim_element x) {
    return v->stuck[x] ? v->stuck[x] : NIM_TAKE_ZEROS(&v->pool, v->stuck[x], v->words);
}

#endif
