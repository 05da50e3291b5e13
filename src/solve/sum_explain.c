/* The binary method, as it is taught at the board. */
#include <inttypes.h>

#include "rules/family.h"
#include "solve/steps.h"
#include "solve/sum.h"

typedef struct {
    const nim_valuation *valuation;
    const nim_position *position;
    nim_sum sum;
    bool misere;
    size_t stride;
    int width; /* binary places */
} board;

static uint64_t value_at(const board *b, size_t index) {
    return b->valuation->value(b->valuation, b->position->piles[index]);
}

void nim_sum_introduce_values(const nim_rules *rules, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_VALUES, "Find each pile's nim value",
                 "A pile plays like a Nim pile whose size is its nim value: the least number that "
                 "is not the value of anything that one move can leave of it. So a pile without a "
                 "move has the value 0.");
    if (rules->traits.splits)
        nim_add_text(e, " Two piles together have the xor of their values.");
}

void nim_sum_add_values(const nim_valuation *valuation, const nim_position *position,
                        nim_explanation *explanation) {
    nim_add_column(explanation, "pile", NIM_COLUMN_TEXT);
    nim_add_column(explanation, "stones", NIM_COLUMN_NUMBER);
    nim_add_column(explanation, valuation->noun, NIM_COLUMN_NUMBER);
    for (size_t i = 0; i < nim_piles_shown(position); i++) {
        nim_add_pile_row(explanation, i, NIM_ROW_PLAIN);
        nim_add_number(explanation, position->piles[i]);
        nim_add_number(explanation, valuation->value(valuation, position->piles[i]));
    }
    if (nim_add_hidden_piles_row(explanation, position))
        nim_add_cell(explanation, "likewise");
}

static void explain_columns(const board *b, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_COLUMNS, "Add in binary, without carrying",
                 "Write each %s in binary. Under each column write 1 if it holds an odd number of "
                 "ones, and 0 if even. This sum without carrying (xor) is the nim-sum.",
                 b->valuation->noun);
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, b->valuation->noun, NIM_COLUMN_NUMBER);
    nim_add_column(e, "binary", NIM_COLUMN_BITS);
    uint64_t rest = b->sum.value;
    for (size_t i = 0; i < nim_piles_shown(b->position); i += b->stride) {
        nim_add_pile_row(e, i, NIM_ROW_PLAIN);
        nim_add_number(e, value_at(b, i));
        nim_add_bits(e, value_at(b, i), b->width);
        rest ^= value_at(b, i);
    }
    if (nim_add_hidden_piles_row(e, b->position)) {
        nim_add_number(e, rest);
        nim_add_bits(e, rest, b->width);
    }
    nim_add_row(e, NIM_ROW_SUM, "sum");
    nim_add_number(e, b->sum.value);
    nim_add_bits(e, b->sum.value, b->width);
}

static void explain_ending(const board *b, nim_explanation *e) {
    const char *noun = b->valuation->noun;
    nim_add_step(e, NIM_TOPIC_ENDING, "Mind the ending",
                 "In this game the last move loses (misère play). That changes the rule only once "
                 "no %s is above 1: from then on the ones go in turn, so you want to leave an odd "
                 "number of them, and the last to your opponent. ",
                 noun);
    if (b->sum.above_one > 1)
        nim_add_text(e,
                     "Here %zu %ss are above 1. No single move removes them all, so for now play "
                     "as if the last move won.",
                     b->sum.above_one, noun);
    else if (b->sum.above_one == 1)
        nim_add_text(e,
                     "Here just one %s is above 1, so this is the moment to switch: cut it to 0 "
                     "or 1, whichever leaves a sum of 1 and not 0.",
                     noun);
    else
        nim_add_text(e, "Here no %s is above 1, so the rule has switched: leave a sum of 1, not 0.",
                     noun);
    if (b->valuation->why_tame)
        nim_add_text(e, " Not every game follows Nim in this. Those that do are called tame: %s.",
                     b->valuation->why_tame);
}

static void explain_loss(const board *b, nim_explanation *e) {
    if (b->sum.value == 0)
        nim_add_step(e, NIM_TOPIC_MOVES, "See why nothing works",
                     "The sum is already 0. Any move changes the %s of one pile, which makes some "
                     "column odd, and then the opponent has a winning reply.",
                     b->valuation->noun);
    else
        nim_add_step(e, NIM_TOPIC_MOVES, "See why nothing works",
                     "The sum is already 1: the number of ones is odd. Any move spoils that, and "
                     "the opponent restores it, until the last move is yours.");
}

/* With the parts' values, so that the reader can check them against the target. */
static void add_split(const board *b, const nim_part *part, nim_explanation *e) {
    const nim_valuation *v = b->valuation;
    nim_size right = b->position->piles[part->index] - part->take - part->left;
    nim_add_cell(e, "leave %" PRIu64 " and %" PRIu64 " (values %" PRIu64 " xor %" PRIu64 ")",
                 part->left, right, v->value(v, part->left), v->value(v, right));
}

/* Adds a pile's row if it has a winning move or `always` is set. Returns whether it has one. */
static bool explain_pile(const board *b, size_t index, bool always, nim_explanation *e) {
    uint64_t value = value_at(b, index), target = nim_sum_target(b->sum, value, b->misere);
    nim_answer found = {0}; /* with no room for a list, a sink keeps just the first move */
    nim_move_sink sink = {.answer = &found};
    b->valuation->moves_to(b->valuation, index, b->position->piles[index], target, &sink);
    bool wins = found.best_move.count > 0;
    if (!wins && !always)
        return false;
    nim_add_pile_row(e, index, wins ? NIM_ROW_WINNING : NIM_ROW_PLAIN);
    nim_add_number(e, value);
    nim_add_bits(e, value ^ b->sum.value, b->width);
    nim_add_number(e, target);
    if (wins && found.best_move.parts[0].left)
        add_split(b, found.best_move.parts, e);
    else if (wins)
        nim_add_move(e, b->valuation->rules, &found.best_move);
    else
        nim_add_cell(e, "no legal move gets there");
    return wins;
}

static void explain_moves(const board *b, nim_explanation *e) {
    const char *noun = b->valuation->noun;
    if (b->misere && b->sum.above_one < 2)
        nim_add_step(
            e, NIM_TOPIC_MOVES, "Find the move",
            "Xor each %s with the sum: that is the %s that this pile would need for a sum "
            "of 0. Where no other %s is above 1, you want a sum of 1, so flip the last bit.",
            noun, noun, noun);
    else
        nim_add_step(
            e, NIM_TOPIC_MOVES, "Find the move",
            "Leave a sum of 0, and whatever the opponent does you can do so again. Xor each "
            "%s with the sum: that is the %s that this pile would need.",
            noun, noun);
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, noun, NIM_COLUMN_NUMBER);
    nim_add_column(e, "xor sum", NIM_COLUMN_BITS);
    nim_add_column(e, "needs", NIM_COLUMN_NUMBER);
    nim_add_column(e, "move", NIM_COLUMN_TEXT);
    /* Of the piles that are not shown, one may be the only way to win. */
    bool found = false, raises = false;
    size_t shown = nim_piles_shown(b->position);
    for (size_t i = 0; i < b->position->count && (i < shown || !found); i += b->stride) {
        bool wins = explain_pile(b, i, i < shown, e);
        found |= wins;
        raises |= wins && nim_sum_target(b->sum, value_at(b, i), b->misere) > value_at(b, i);
    }
    if (raises)
        nim_add_text(e, " In this game a move can also raise a %s, and that wins just as well.",
                     noun);
}

void nim_sum_explain(const nim_valuation *valuation, const nim_position *position,
                     nim_explanation *explanation) {
    board b = {valuation,
               position,
               nim_sum_of(valuation, position),
               nim_rules_misere(valuation->rules),
               nim_valuation_stride(valuation),
               0};
    uint64_t all_bits = 0;
    for (size_t i = 0; i < position->count; i += b.stride)
        all_bits |= value_at(&b, i);
    b.width = nim_binary_width(all_bits);

    explain_columns(&b, explanation);
    if (b.misere)
        explain_ending(&b, explanation);
    if (nim_sum_outcome(b.sum, b.misere) == NIM_WIN)
        explain_moves(&b, explanation);
    else
        explain_loss(&b, explanation);
}
