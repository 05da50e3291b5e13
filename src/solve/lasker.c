/* Lasker's Nim. A pile's nim value is its size, except that 4k + 3 and 4k + 4 swap.
 *
 * Misère play follows the tame rule, by the same proof as in Nim: while two piles are above 1 no
 * move removes both, and the last of them can be cut to 0 or 1. */
#include "rules/lasker.h"

#include "solve/steps.h"
#include "solve/sum.h"
#include "values/closed_form.h"

/* The splits of a pile whose parts have values that xor to a target, and whose left part has one
 * remainder mod 4.
 *
 * That remainder fixes how far each part's value is from its size, so we know both the sum and the
 * xor of the two values. Since x + y = (x xor y) + 2 (x and y), that fixes the bits that they
 * share, and each bit of the target may go to either side. */
typedef struct {
    uint64_t fixed, free; /* the left value is `fixed` plus any of the `free` bits */
    uint64_t chosen;
    nim_size left; /* the split that is next in turn, or NO_SPLIT */
} split_series;

#define NO_SPLIT UINT64_MAX

static void advance(split_series *s) {
    s->chosen = (s->chosen - s->free) & s->free;
    s->left = s->chosen ? nim_lasker_value(s->fixed | s->chosen) : NO_SPLIT;
}

/* `first` is the least left part with its remainder: from 1 to 4. */
static split_series series_for(nim_size pile, uint64_t target, nim_size first) {
    split_series s = {.left = NO_SPLIT};
    if (2 * first > pile)
        return s;
    uint64_t low_bits = nim_lasker_value(first) % 4;
    uint64_t sum = nim_lasker_value(first) + nim_lasker_value(pile - first);
    uint64_t shared = (sum - target) / 2;
    if (sum < target || (sum - target) % 2 || shared & target || (low_bits ^ shared) & ~target & 3)
        return s;
    s.fixed = shared | low_bits;
    s.free = target & ~UINT64_C(3);
    s.left = nim_lasker_value(s.fixed); /* the swap undoes itself */
    if (s.left == 0)
        advance(&s);
    return s;
}

/* Merges the four series, so that the splits come in order. */
static bool offer_splits(size_t index, nim_size pile, uint64_t target, nim_move_sink *sink) {
    split_series series[4];
    for (nim_size first = 1; first <= 4; first++)
        series[first - 1] = series_for(pile, target, first);
    for (;;) {
        split_series *least = series;
        for (split_series *s = series + 1; s < series + 4; s++)
            if (s->left < least->left)
                least = s;
        if (least->left > pile / 2)
            return true;
        if (!nim_sink_offer_part(sink, index, 0, least->left))
            return false;
        advance(least);
    }
}

/* 0 if no take leaves that value. */
static nim_size take_for(nim_size pile, uint64_t target) {
    return target <= pile && nim_lasker_value(target) < pile ? pile - nim_lasker_value(target) : 0;
}

static bool offer_take(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                       nim_move_sink *sink) {
    (void)self;
    nim_size take = take_for(pile, target);
    return take == 0 || nim_sink_offer_part(sink, index, take, 0);
}

static bool moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink) {
    return offer_splits(index, pile, target, sink) && offer_take(self, index, pile, target, sink);
}

/* In misère play the last pile above 1 is given the target that leaves a sum of 1. But unless it is
 * a 2, a split leaves a part above 1, and so must still leave a sum of 0. */
static bool last_moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                          nim_move_sink *sink) {
    return offer_splits(index, pile, target ^ (pile > 2), sink) &&
           offer_take(self, index, pile, target, sink);
}

static uint64_t value_of(const nim_valuation *self, nim_size pile) {
    (void)self;
    return nim_lasker_value(pile);
}

static nim_valuation valuation_for(const nim_rules *rules, const nim_position *position) {
    nim_valuation valuation = {.rules = rules,
                               .value = value_of,
                               .moves_to = moves_to,
                               .noun = "nim value",
                               .why_tame = "this one is, since only piles of 0 and 1 have those "
                                           "values, and any other can be cut to either"};
    if (rules->misere && nim_sum_of(&valuation, position).above_one == 1)
        valuation.moves_to = last_moves_to;
    return valuation;
}

NIM_SUM_FUNCTIONS(valuation_for)

/* There is no formula for the distance. But the first winning move is apt to be a split, which
 * brings the end no nearer, so we suggest the one that takes the most. */
static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    (void)error;
    nim_valuation valuation = valuation_for(work->rules, position);
    nim_sum sum = nim_sum_of(&valuation, position);
    for (size_t i = 0; i < position->count && answer->outcome == NIM_WIN; i++) {
        nim_size pile = position->piles[i];
        nim_size take =
            take_for(pile, nim_sum_target(sum, nim_lasker_value(pile), work->rules->misere));
        if (take > 0 && take > answer->best_move.parts[0].take)
            nim_move_set(&answer->best_move, i, take, 0);
    }
    return NIM_OK;
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    (void)answer;
    nim_valuation valuation = valuation_for(work->rules, position);
    nim_sum_introduce_values(work->rules, e);
    nim_add_text(e, " Here 3 can reach 0, 1, 2 and, split as 1 and 2, also 3: its value is 4. In "
                    "general a pile's value is its size, except that 3 and 4 swap, as do 7 and 8, "
                    "11 and 12, and so on.");
    nim_sum_add_values(&valuation, position, e);
    bool is_last = valuation.moves_to == last_moves_to;
    if (is_last)
        valuation.moves_to = offer_take;
    nim_sum_explain(&valuation, position, e);
    if (is_last)
        nim_add_text(e,
                     " A split may win as well: one that leaves a part above 1 needs a sum of 0.");
}

const nim_method nim_lasker_method = {
    .name = "formula",
    .suits = nim_is_lasker,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = explain,
    .nim_value = nim_value,
};
