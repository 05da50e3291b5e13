/* Nim, and Nim with a take limit K. A pile's nim value is its remainder on division by K + 1, and
 * both games are tame, so one pass over the piles decides either ending. */
#include <inttypes.h>

#include "rules/take_limit.h"
#include "solve/pace.h"
#include "solve/steps.h"
#include "solve/sum.h"

static uint64_t remainder_of(const nim_valuation *self, nim_size pile) {
    nim_size limit = self->rules->numbers[0];
    return pile <= limit ? pile : pile % (limit + 1);
}

/* A move can wrap round to a larger remainder, if the pile has the stones for it. */
static bool moves_to(const nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink) {
    nim_size limit = self->rules->numbers[0], now = remainder_of(self, pile);
    if (target > limit || target == now || target > pile)
        return true;
    return nim_sink_offer_part(sink, index,
                               target < now ? now - target : now + (limit + 1 - target), 0);
}

static nim_valuation valuation_for(const nim_rules *rules, const nim_position *position) {
    (void)position;
    bool any = nim_take_limit(rules) == NIM_MAX_STONES;
    return (nim_valuation){.rules = rules,
                           .value = remainder_of,
                           .moves_to = moves_to,
                           .noun = any ? "size" : "remainder"};
}

static bool suits(const nim_rules *rules) {
    return nim_take_limit(rules) != 0;
}

NIM_SUM_FUNCTIONS(valuation_for)

/* The distance is that of Nim on the remainders, plus two moves for each group of K + 1 stones.
 *
 * Either player can pretend that a group is not there, and play as well as they could without it.
 * If the other dips into it, they take the rest of it, and are back where they were two moves
 * later. If not, it is left to the end, where it lasts two moves and changes nothing. So the winner
 * can hold the game to this length, and the loser can make it last as long.
 *
 * In Nim, the loser takes one stone from a pile whose lowest 1 bit is lowest. Then the winner's
 * only replies take one stone too, so a lost position lasts as many moves as it has stones, and the
 * fastest win is the winning move that takes the most. In misère play the winner gains one move, at
 * 2 2, if any pile is above 1. */
static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    (void)error;
    nim_valuation valuation = valuation_for(work->rules, position);
    nim_sum sum = nim_sum_of(&valuation, position);
    nim_size limit = nim_take_limit(work->rules), most = 0;
    bool misere = work->rules->misere;
    nim_wide moves = 0;
    size_t largest = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i], groups = pile <= limit ? 0 : pile / (limit + 1);
        nim_size remainder = pile - groups * (limit + 1);
        nim_size target = nim_sum_target(sum, remainder, misere);
        moves += 2 * groups + remainder;
        largest = pile > position->piles[largest] ? i : largest;
        if (target < remainder && remainder - target > most) {
            most = remainder - target;
            nim_move_set(&answer->best_move, i, most, 0);
        }
    }
    if (most) {
        moves -= most - 1 + (misere && sum.above_one > 1);
    } else if (answer->outcome == NIM_LOSS) {
        moves -= misere && sum.above_one;
        if (moves)
            nim_move_set(&answer->best_move, largest, 1, 0); /* if only groups are left */
        nim_take_lowest_bit(position, limit + 1, &answer->best_move);
    }
    nim_set_distance(answer, moves);
    return NIM_OK;
}

static void explain_remainders(const nim_valuation *valuation, const nim_position *position,
                               nim_explanation *e) {
    nim_size round = nim_take_limit(valuation->rules) + 1;
    nim_add_step(e, NIM_TOPIC_VALUES, "Keep the remainders",
                 "Whatever one player takes from a large pile, the other can make it up to %" PRIu64
                 ". So groups of %" PRIu64 " cancel, and only each pile's remainder (mod %" PRIu64
                 ") counts.",
                 round, round, round);
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, "stones", NIM_COLUMN_NUMBER);
    nim_add_column(e, "groups", NIM_COLUMN_NUMBER);
    nim_add_column(e, "remainder", NIM_COLUMN_NUMBER);
    for (size_t i = 0; i < nim_piles_shown(position); i++) {
        nim_add_pile_row(e, i, NIM_ROW_PLAIN);
        nim_add_number(e, position->piles[i]);
        nim_add_number(e, position->piles[i] / round);
        nim_add_number(e, remainder_of(valuation, position->piles[i]));
    }
    if (nim_add_hidden_piles_row(e, position))
        nim_add_cell(e, "likewise");
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *explanation) {
    (void)answer;
    nim_valuation valuation = valuation_for(work->rules, position);
    if (nim_take_limit(work->rules) != NIM_MAX_STONES)
        explain_remainders(&valuation, position, explanation);
    nim_sum_explain(&valuation, position, explanation);
}

const nim_method nim_formula_method = {
    .name = "formula",
    .suits = suits,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = explain,
    .nim_value = nim_value,
};
