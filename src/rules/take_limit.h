/* Nim itself, and Nim with a limit: take from 1 to K stones from one pile. */
#ifndef NIM_RULES_TAKE_LIMIT_H
#define NIM_RULES_TAKE_LIMIT_H

#include "rules/family.h"

extern const nim_family nim_take_limit_family;

nim_status nim_take_limit_new(nim_rules **rules, nim_size most, nim_error *error);

/* K, which is NIM_MAX_STONES for "any"; 0 for rules of another family. */
static inline nim_size nim_take_limit(const nim_rules *rules) {
    return rules->family == &nim_take_limit_family ? rules->numbers[0] : 0;
}

#endif
