/* Subtraction games: take from one pile a number of stones that is in a fixed set. The sets 1 to K
 * have a family of their own, in take_limit.h. */
#ifndef NIM_RULES_TAKE_SET_H
#define NIM_RULES_TAKE_SET_H

#include "rules/family.h"

extern const nim_family nim_take_set_family;

typedef enum {
    NIM_SET_LISTED, /* such as 2-4,7 */
    NIM_SET_FIBONACCI,
    NIM_SET_POWERS_OF_2, /* from 1 */
    NIM_SET_SQUARES,
    NIM_SET_PRIMES,
} nim_set_kind;

typedef struct {
    nim_size least, most;
} nim_range;

static inline bool nim_is_take_set(const nim_rules *rules) {
    return rules->family == &nim_take_set_family;
}

static inline nim_set_kind nim_take_set_kind(const nim_rules *rules) {
    return (nim_set_kind)rules->numbers[0];
}

/* The set as ranges that rise and do not touch. The squares and the primes have none. */
static inline size_t nim_take_set_range_count(const nim_rules *rules) {
    return rules->count / 2;
}

static inline nim_range nim_take_set_range(const nim_rules *rules, size_t index) {
    return (nim_range){rules->numbers[2 * index + 1], rules->numbers[2 * index + 2]};
}

bool nim_take_set_has(const nim_rules *rules, nim_size take);
/* The least member above `take`, or 0 if there is none up to NIM_MAX_STONES. */
nim_size nim_take_set_next(const nim_rules *rules, nim_size take);
/* The greatest member up to `most`, or 0. */
nim_size nim_take_set_largest(const nim_rules *rules, nim_size most);

/* The family's text forms, from take_set_text.c. The parser reads whatever --take accepts, and
 * picks the family that suits. */
nim_status nim_take_set_parse(nim_rules **rules, nim_span text, nim_error *error);
void nim_take_set_format(const nim_rules *rules, nim_text *text);
/* Appends "1, 3 or 4 stones". */
void nim_take_set_describe(const nim_rules *rules, nim_text *text);

#endif
