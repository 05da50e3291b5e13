/* Heaps that can stand in for each other in every sum.
 *
 * Two heaps with the same element of a partial quotient are alike only beside heaps that it covers.
 * A search beyond it needs equality in every context, which Conway's simplification theorem gives.
 */
#ifndef NIM_MISERE_FORMS_H
#define NIM_MISERE_FORMS_H

#include <nimsum/rules.h>

#include "misere/budget.h"

enum {
    NIM_MAX_FORM_HEAP = (1 << 15) - 1
};

/* Up to two heaps, and perhaps a star: the game with one move, which ends it. Two stars cancel.
 * From the top, the bits hold the larger heap, the smaller one and the star. */
typedef uint32_t nim_form;

static inline uint32_t nim_larger_heap(nim_form form) {
    return form >> 16;
}

static inline uint32_t nim_smaller_heap(nim_form form) {
    return form >> 1 & NIM_MAX_FORM_HEAP;
}

static inline bool nim_has_star(nim_form form) {
    return form & 1;
}

typedef struct {
    nim_form simplest; /* equal to the heap, with one heap at most */
    uint32_t nim_value;
    /* The different things that a move leaves, each at its simplest, in increasing order. */
    const nim_form *options;
    size_t option_count;
} nim_heap_form;

/* Starts as {rules, {budget}}, and goes with its pool. */
typedef struct {
    const nim_rules *rules;
    nim_pool pool;
    nim_heap_form *heaps;
    size_t count, capacity;
    uint32_t star; /* the least heap with a move, which is a star; 0 until it is met */
} nim_forms;

/* Works out the heaps up to this one. */
bool nim_forms_reach(nim_forms *forms, uint32_t heap);

static inline uint32_t nim_form_value(const nim_forms *forms, nim_form form) {
    return forms->heaps[nim_larger_heap(form)].nim_value ^
           forms->heaps[nim_smaller_heap(form)].nim_value ^ nim_has_star(form);
}

#endif
