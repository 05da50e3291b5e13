/* Moore's Nim: take any numbers of stones from up to K piles. K is traits.max_parts. */
#ifndef NIM_RULES_MOORE_H
#define NIM_RULES_MOORE_H

#include "rules/family.h"

extern const nim_family nim_moore_family;

static inline bool nim_is_moore(const nim_rules *rules) {
    return rules->family == &nim_moore_family;
}

#endif
