/* Every family of rules, and every game that has a name. */
#include "base/array.h"
#include "rules/take_limit.h"

static const nim_family *const families[] = {
    &nim_take_limit_family,
};

/* The first is the default. */
static const nim_preset presets[] = {
    {"classroom", "take=1-3 last=loses", "3 5 7"},
    {"nim", "take=any last=wins", "3 5 7"},
    {"marienbad", "take=any last=loses", "1 3 5 7"},
};

const nim_family *nim_family_at(size_t index) {
    return index < NIM_LENGTH(families) ? families[index] : NULL;
}

const nim_preset *nim_preset_at(size_t index) {
    return index < NIM_LENGTH(presets) ? &presets[index] : NULL;
}
