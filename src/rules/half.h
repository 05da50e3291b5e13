/* Take from 1 stone up to half of one pile. A pile's last stone may be taken. */
#ifndef NIM_RULES_HALF_H
#define NIM_RULES_HALF_H

#include "rules/family.h"

extern const nim_family nim_half_family;

static inline bool nim_is_half(const nim_rules *rules) {
    return rules->family == &nim_half_family;
}

static inline nim_size nim_half_most(nim_size pile) {
    return pile == 1 ? 1 : pile / 2;
}

#endif
