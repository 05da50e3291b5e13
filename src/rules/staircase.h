/* Staircase Nim: move any number of stones one step down. Pile 1 is the lowest step. */
#ifndef NIM_RULES_STAIRCASE_H
#define NIM_RULES_STAIRCASE_H

#include "rules/family.h"

extern const nim_family nim_staircase_family;

static inline bool nim_is_staircase(const nim_rules *rules) {
    return rules->family == &nim_staircase_family;
}

#endif
