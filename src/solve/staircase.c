/* Staircase Nim is Nim on piles 1, 3, 5 and so on: every move changes exactly one of them, and each
 * can be made any smaller size.
 *
 * Bouton's misère rule carries over too. Its proof needs one more case, where the odd piles are
 * empty and the game is not over; then moving one stone down from an even pile wins. */
#include "rules/staircase.h"

#include "solve/steps.h"
#include "solve/sum.h"

static uint64_t size_of(const nim_valuation *self, nim_size pile) {
    (void)self;
    return pile;
}

/* A pile shrinks by its own move, and grows by one from the step above. */
static bool moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink) {
    const nim_position *position = self->context;
    if (target < pile)
        return nim_sink_offer_part(sink, index, pile - target, 0);
    nim_size above = index + 1 < position->count ? position->piles[index + 1] : 0;
    return target == pile || target - pile > above ||
           nim_sink_offer_part(sink, index + 1, target - pile, 0);
}

static nim_valuation valuation_for(const nim_rules *rules, const nim_position *position) {
    return (nim_valuation){.rules = rules,
                           .context = (void *)position,
                           .value = size_of,
                           .moves_to = moves_to,
                           .noun = "size",
                           .why_tame = "this one is, since if all the odd-numbered piles are "
                                       "empty, one stone can be moved down to make a 1",
                           .odd_piles_only = true};
}

NIM_SUM_FUNCTIONS(valuation_for)

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    (void)answer;
    nim_add_step(e, NIM_TOPIC_THEORY, "Keep the odd-numbered piles",
                 "If your opponent moves stones from an even-numbered pile, you can move the same "
                 "stones on, to the next even-numbered pile or out of the game. So stones there "
                 "are as good as gone, and this is Nim on piles 1, 3, 5 and so on. Below, a size "
                 "always means the size of one of those.");
    nim_valuation valuation = valuation_for(work->rules, position);
    nim_sum_explain(&valuation, position, e);
}

const nim_method nim_staircase_method = {
    .name = "theorem",
    .suits = nim_is_staircase,
    .can_guide = true,
    .judge = judge,
    .winning_moves = winning_moves,
    .explain = explain,
    .nim_value = nim_value,
};
