/* Misère quotients of games in which a move changes one heap.
 *
 * A quotient is a commutative monoid in which each heap has a value. A position is lost under
 * misère play exactly when the product of its heaps' values is a losing element. The partial
 * quotient to heap n is the smallest such monoid for positions with no heap above n. */
#ifndef NIMSUM_QUOTIENT_H
#define NIMSUM_QUOTIENT_H

#include <nimsum/rules.h>

NIM_BEGIN_API

/* From 0, which is the identity, to one below the order. Extending a quotient renumbers them. */
typedef uint32_t nim_element;
/* No function takes this as an element. */
#define NIM_NO_ELEMENT UINT32_MAX

/* Always holds a verified quotient, whole or partial. */
typedef struct nim_quotient nim_quotient;

/* Starts at heap 0. It copies the rules, and ignores their ending. */
nim_status nim_quotient_new(nim_quotient **quotient, const nim_rules *rules, nim_error *error);
void nim_quotient_free(nim_quotient *quotient);

/* Adds heaps until `heap` is in, or a period is proved. Some quotients are infinite, so expect
 * NIM_LIMIT. Any failure keeps the heaps so far, and another call goes on from there. NULL limits
 * are the default ones. */
nim_status nim_quotient_extend(nim_quotient *quotient, nim_size heap, const nim_limits *limits,
                               nim_error *error);

typedef struct {
    bool complete; /* a period is proved, so this is the quotient of the whole game */
    uint32_t order, losing_count, generator_count;
    nim_size last_heap;         /* the largest that was worked out */
    nim_size period, preperiod; /* 0 unless complete */
    /* Of the last and the largest candidate for the next heap; 0 if none is under way. */
    uint32_t candidate_order, largest_candidate_order;
    /* That candidate is right for every position with fewer copies of the next heap than this. */
    uint32_t candidate_copies;
} nim_quotient_summary;

nim_quotient_summary nim_quotient_summarise(const nim_quotient *quotient);

/* Whether the heap has a value: up to the last heap, or any in a complete quotient. */
bool nim_quotient_covers(const nim_quotient *quotient, nim_size heap);
/* NIM_NO_ELEMENT for a heap that is not covered. */
nim_element nim_quotient_value(const nim_quotient *quotient, nim_size heap);
nim_element nim_quotient_multiply(const nim_quotient *quotient, nim_element x, nim_element y);
/* Whether it is in the P-portion. */
bool nim_quotient_is_losing(const nim_quotient *quotient, nim_element x);

/* The generators are called a, b, c and so on, in the order of the heaps that bring them in. None
 * is a product of the others. Extending a quotient can rename them. */
nim_element nim_quotient_generator(const nim_quotient *quotient, size_t index);
/* All the elements, in the order of their names: 1, a, b, ab ... */
nim_element nim_quotient_element(const nim_quotient *quotient, size_t index);
/* Appends "1", "a" or "ab^2c". */
void nim_quotient_format_element(const nim_quotient *quotient, nim_element x, nim_text *text);

/* A word times a generator, which a relation rewrites as an earlier word. */
typedef struct {
    nim_element word;
    size_t generator;
} nim_relation;

/* Steps through relations that present the monoid. Start from {0}. Applying them from left to
 * right, in any order, turns any word into the name of its element. */
bool nim_quotient_next_relation(const nim_quotient *quotient, nim_relation *relation);
/* Appends "b^3=b". */
void nim_quotient_format_relation(const nim_quotient *quotient, nim_relation relation,
                                  nim_text *text);

NIM_END_API

#endif
