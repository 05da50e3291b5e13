/* Wythoff's game, on two piles: take any number from one, or the same number from both. */
#ifndef NIM_RULES_WYTHOFF_H
#define NIM_RULES_WYTHOFF_H

#include "rules/family.h"

extern const nim_family nim_wythoff_family;

static inline bool nim_is_wythoff(const nim_rules *rules) {
    return rules->family == &nim_wythoff_family;
}

static inline void nim_wythoff_take_both(nim_move *move, nim_size take) {
    move->count = 2;
    move->parts[0] = (nim_part){0, take, 0};
    move->parts[1] = (nim_part){1, take, 0};
}

#endif
