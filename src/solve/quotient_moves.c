/* A move wins if what it leaves, times the product of the other piles, is a losing element. */
#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "misere/cuts.h"
#include "solve/quotient.h"

static const nim_element *times_pile(const nim_quotient *q, nim_size pile) {
    return q->verified.times[nim_quotient_value(q, pile)];
}

nim_element nim_product_of(const nim_quotient *q, const nim_position *position) {
    nim_element product = 0;
    for (size_t i = 0; i < position->count; i++)
        product = times_pile(q, position->piles[i])[product];
    return product;
}

/* Once both parts are past the preperiod, the splits repeat. So a whole period without a winning
 * one ends the run. False when the sink is full. */
static bool offer_cut(const nim_quotient *q, size_t index, nim_cut cut, nim_element others,
                      nim_move_sink *sink) {
    nim_size quiet_since = q->preperiod;
    for (nim_size left = cut.first; left <= cut.last; left++) {
        if (q->verified.losing[times_pile(q, left)[times_pile(q, cut.stones - left)[others]]]) {
            if (!nim_sink_offer_part(sink, index, cut.take, left))
                return false;
            quiet_since = left > quiet_since ? left : quiet_since;
        } else if (q->period > 0 && left > quiet_since + q->period) {
            break;
        }
    }
    return true;
}

/* A size whose options have the same values. Past the last heap, these repeat too. */
static size_t size_class(const nim_quotient *q, nim_size pile) {
    nim_size last = q->last_heap;
    return (size_t)(pile <= last ? pile : last + 1 + (pile - last - 1) % q->period);
}

nim_status nim_offer_quotient_moves(nim_move_finder *finder, const nim_quotient *q,
                                    const nim_position *position, nim_move_sink *sink,
                                    nim_error *error) {
    size_t classes = (size_t)q->last_heap + 1 + q->period;
    if (!NIM_RESERVE(finder->tails, finder->tails_capacity, position->count) ||
        !NIM_RESERVE(finder->barren, finder->barren_capacity, classes))
        return NIM_OUT_OF_MEMORY(error);
    nim_element head = 0, tail = 0;
    for (size_t i = position->count; i-- > 0; tail = times_pile(q, position->piles[i])[tail]) {
        finder->tails[i] = tail;
        finder->barren[size_class(q, position->piles[i])] = false;
    }
    for (size_t i = 0; i < position->count; head = times_pile(q, position->piles[i++])[head]) {
        bool *barren = &finder->barren[size_class(q, position->piles[i])];
        if (*barren)
            continue;
        nim_element others = nim_quotient_multiply(q, head, finder->tails[i]);
        size_t found = sink->answer->winning_moves.count;
        for (nim_cut cut = {0}; nim_next_cut(q->rules, position->piles[i], &cut);)
            if (!offer_cut(q, i, cut, others, sink))
                return NIM_OK;
        *barren = sink->answer->winning_moves.count == found;
    }
    return NIM_OK;
}

void nim_move_finder_free(nim_move_finder *finder) {
    free(finder->tails);
    free(finder->barren);
}
