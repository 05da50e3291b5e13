/* Lasker's Nim: take any number of stones from one pile, or split it in two. */
#ifndef NIM_RULES_LASKER_H
#define NIM_RULES_LASKER_H

#include "rules/family.h"

extern const nim_family nim_lasker_family;

static inline bool nim_is_lasker(const nim_rules *rules) {
    return rules->family == &nim_lasker_family;
}

#endif
