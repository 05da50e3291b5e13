/* Octal games. Digit k of the code says what may be left of a pile after taking k stones. */
#ifndef NIM_RULES_OCTAL_H
#define NIM_RULES_OCTAL_H

#include "rules/family.h"

extern const nim_family nim_octal_family;

/* A digit is a sum of these. */
enum {
    NIM_OCTAL_NO_PILE = 1,
    NIM_OCTAL_ONE_PILE = 2,
    NIM_OCTAL_TWO_PILES = 4,
};

enum {
    NIM_MAX_OCTAL_LENGTH = 255
};

static inline bool nim_is_octal(const nim_rules *rules) {
    return rules->family == &nim_octal_family;
}

/* The most stones that a move takes: the place of the last digit that is not 0, or else 0. The
 * rules' numbers are this length, the digits, and a table that is private to octal.c. */
static inline size_t nim_octal_length(const nim_rules *rules) {
    return (size_t)rules->numbers[0];
}

/* Digit 0 stands before the point, and is 0 or 4. Digits past the length are 0. */
static inline unsigned nim_octal_digit(const nim_rules *rules, nim_size take) {
    return take <= nim_octal_length(rules) ? (unsigned)rules->numbers[1 + take] : 0;
}

#endif
