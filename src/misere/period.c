/* The theorem: let no move take more than d stones, and let heaps n and n + p have the same value
 * for every n from s >= 1 up to 2s + p + d. Any move on a later heap leaves a part that can be
 * shortened by p, so its options have the values that they had p heaps before. Then the heap has
 * the same value too, and the monoid never grows again. */
#include "misere/period.h"

#include "rules/octal.h"

/* Heaps 0 to 2s + 2p + d. */
static nim_proof_rule rule_for(nim_size largest_take) {
    return (nim_proof_rule){.factor = 2, .least_start = 1, .margin = largest_take + 1};
}

nim_proof_rule nim_misere_proof_rule(const nim_rules *rules) {
    if (nim_is_octal(rules))
        return rule_for(nim_octal_length(rules));
    /* The other games that split no heap take from a set. If that has no end, nor has the proof. */
    nim_size heap = NIM_MAX_STONES;
    nim_move move;
    if (rules->traits.splits || !nim_rules_largest_move(rules, &(nim_position){&heap, 1}, &move))
        return (nim_proof_rule){0};
    return rule_for(move.parts[0].take);
}

bool nim_prove_heap_period(const nim_candidate *c, nim_proof_rule rule, size_t *period,
                           size_t *preperiod) {
    nim_sequence values = {
        .data = c->values, .count = (size_t)c->last_heap + 1, .width = sizeof *c->values};
    return nim_prove_period(&values, rule, period, preperiod);
}
