/* The theorem: let no move take more than d stones, and let heaps n and n + p have the same value
 * for every n from s >= 1 up to 2s + p + d. Any move on a later heap leaves a part that can be
 * shortened by p, so its options have the values that they had p heaps before. Then the heap has
 * the same value too, and the monoid never grows again. */
#include "misere/period.h"

#include "rules/grundy.h"
#include "rules/octal.h"

nim_size nim_period_reach(const nim_rules *rules) {
    if (nim_is_octal(rules))
        return nim_octal_length(rules);
    /* The other games that split no heap take from a set, or else without bound. */
    nim_size heap = NIM_MAX_STONES;
    nim_move move;
    if (rules->traits.splits || !nim_rules_largest_move(rules, &(nim_position){&heap, 1}, &move))
        return NIM_MAX_STONES;
    return move.parts[0].take > UINT32_MAX ? NIM_MAX_STONES : move.parts[0].take;
}

bool nim_prove_heap_period(const nim_candidate *c, nim_size reach, uint32_t *period,
                           uint32_t *preperiod) {
    for (uint32_t p = 1; 2 + 2 * (nim_size)p + reach <= c->last_heap; p++) {
        uint32_t start = c->last_heap - p + 1;
        while (start > 0 && c->values[start - 1] == c->values[start - 1 + p])
            start--;
        if (2 * (nim_size)start + 2 * (nim_size)p + reach <= c->last_heap) {
            *period = p;
            *preperiod = start;
            return true;
        }
    }
    return false;
}
