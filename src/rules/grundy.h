/* Grundy's game: split one pile into two of different sizes. */
#ifndef NIM_RULES_GRUNDY_H
#define NIM_RULES_GRUNDY_H

#include "rules/family.h"

extern const nim_family nim_grundy_family;

static inline bool nim_is_grundy(const nim_rules *rules) {
    return rules->family == &nim_grundy_family;
}

#endif
