/* Every family of rules, and every game that has a name. */
#include "base/array.h"
#include "rules/grundy.h"
#include "rules/lasker.h"
#include "rules/moore.h"
#include "rules/octal.h"
#include "rules/staircase.h"
#include "rules/take_set.h"
#include "rules/wythoff.h"

/* The take sets' parser makes the rules of take_limit.h and half.h as well. */
static const nim_family *const families[] = {
    &nim_take_set_family, &nim_octal_family, &nim_grundy_family,    &nim_lasker_family,
    &nim_wythoff_family,  &nim_moore_family, &nim_staircase_family,
};

/* The first is the default. */
static const nim_preset presets[] = {
    {"classroom", "take=1-3 last=loses", "3 5 7"},
    {"nim", "take=any last=wins", "3 5 7"},
    {"marienbad", "take=any last=loses", "1 3 5 7"},
    {"kayles", "octal=0.77 last=wins", "4 7 9"},
    {"dawson-kayles", "octal=0.07 last=wins", "6 9 12"},
    {"dawson-chess", "octal=0.137 last=wins", "5 8 11"},
    {"officers", "octal=0.6 last=wins", "4 7 9"},
    {"treblecross", "octal=0.007 last=wins", "9 12 17"},
    {"grundy", "game=grundy last=wins", "7 9 13"},
    {"lasker", "game=lasker last=wins", "3 5 7"},
    {"wythoff", "game=wythoff last=wins", "10 14"},
    {"moore:2", "moore=2 last=wins", "3 5 6 9"},
    {"staircase", "game=staircase last=wins", "2 4 3 1 4"},
};

const nim_family *nim_family_at(size_t index) {
    return index < NIM_LENGTH(families) ? families[index] : NULL;
}

const nim_preset *nim_preset_at(size_t index) {
    return index < NIM_LENGTH(presets) ? &presets[index] : NULL;
}
