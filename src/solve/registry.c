/* Every method, cheapest first. */
#include "base/array.h"
#include "solve/method.h"

extern const nim_method nim_formula_method, nim_half_method, nim_lasker_method,
    nim_staircase_method, nim_wythoff_method, nim_moore_method, nim_values_method,
    nim_quotient_method, nim_search_method;

static const nim_method *const methods[] = {
    /* Each of these knows one game, at any size. */
    &nim_formula_method,
    &nim_half_method,
    &nim_lasker_method,
    &nim_staircase_method,
    &nim_wythoff_method,
    &nim_moore_method,
    /* These build tables, within the limits. */
    &nim_values_method,
    &nim_quotient_method,
    &nim_search_method,
};

_Static_assert(NIM_LENGTH(methods) <= NIM_MAX_METHODS, "a solver has room for every method");

const nim_method *nim_method_at(size_t index) {
    return index < NIM_LENGTH(methods) ? methods[index] : NULL;
}
