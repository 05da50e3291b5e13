/* Take up to half a pile. The piles of one nim value form a chain n, 2n + 1, 4n + 3, ..., and a
 * move can reach at most one link of it.
 *
 * The game is tame, because every pile of value 0 that has a move has one to value 1: from
 * 3 * 2^k - 1, take 2^k. */
#include "rules/half.h"

#include "solve/steps.h"
#include "solve/sum.h"
#include "values/closed_form.h"

static uint64_t value_of(const nim_valuation *self, nim_size pile) {
    (void)self;
    return nim_half_value(pile);
}

static bool moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink) {
    (void)self;
    if (target > pile / 2)
        return true;
    nim_size left = target > 1 ? 2 * target : target == 1 ? 1 : pile > 1 ? 2 : 0;
    while (left < pile - nim_half_most(pile))
        left = 2 * left + 1;
    return left >= pile || nim_sink_offer_part(sink, index, pile - left, 0);
}

static nim_valuation valuation_for(const nim_rules *rules, const nim_position *position) {
    (void)position;
    return (nim_valuation){
        .rules = rules,
        .value = value_of,
        .moves_to = moves_to,
        .noun = "nim value",
        .why_tame =
            "this one is, since any pile of value 0 that is not empty has a move to value 1"};
}

NIM_SUM_FUNCTIONS(valuation_for)

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    (void)answer;
    nim_valuation valuation = valuation_for(work->rules, position);
    nim_sum_introduce_values(work->rules, e);
    nim_add_text(e, " Here piles of 0, 1 and 2 have the values 0, 1 and 0. After that, an even "
                    "pile's value is half its size, and an odd pile has the value of the pile of "
                    "half its size, rounded down.");
    nim_sum_add_values(&valuation, position, e);
    nim_sum_explain(&valuation, position, e);
}

const nim_method nim_half_method = {
    .name = "formula",
    .suits = nim_is_half,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .explain = explain,
    .nim_value = nim_value,
};
