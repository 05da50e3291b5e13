/* Moore's theorem, as it is taught at the board. */
#include <inttypes.h>

#include "rules/family.h"
#include "solve/moore.h"
#include "solve/steps.h"

/* One digit for each column: its count of ones, modulo K + 1. Past 9 they go on as letters. */
static void add_remainders(const nim_tally *tally, const uint32_t *ones, nim_explanation *e) {
    char digits[64] = {0};
    for (int place = 0; place < tally->width; place++)
        digits[tally->width - 1 - place] = "0123456789ABCDEFG"[ones[place] % tally->modulus];
    nim_add_cell(e, "%s", digits);
}

static void count_bits(uint32_t *ones, nim_size pile, int sign) {
    for (; pile; pile &= pile - 1)
        ones[__builtin_ctzll(pile)] += (uint32_t)sign;
}

static void explain_columns(const nim_tally *tally, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_COLUMNS, "Count the ones in each column",
                 "Write each size in binary. Under each column write its number of ones, less any "
                 "whole groups of %" PRIu32 ": one more than the piles that a move may change. "
                 "Moore's theorem: a position is lost when that leaves 0 under every column.",
                 tally->modulus);
    if (tally->modulus > 10)
        nim_add_text(e, " A stands for 10, B for 11, and so on.");
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, "size", NIM_COLUMN_NUMBER);
    nim_add_column(e, "binary", NIM_COLUMN_BITS);
    const nim_position *position = tally->position;
    nim_tally hidden = *tally;
    for (size_t i = 0; i < nim_piles_shown(position); i++) {
        nim_add_pile_row(e, i, NIM_ROW_PLAIN);
        nim_add_number(e, position->piles[i]);
        nim_add_bits(e, position->piles[i], tally->width);
        count_bits(hidden.ones, position->piles[i], -1);
    }
    if (nim_add_hidden_piles_row(e, position)) {
        nim_add_cell(e, "mod %" PRIu32, tally->modulus);
        add_remainders(tally, hidden.ones, e);
    }
    nim_add_row(e, NIM_ROW_SUM, "sum");
    nim_add_cell(e, "mod %" PRIu32, tally->modulus);
    add_remainders(tally, tally->ones, e);
}

static void explain_ending(const nim_tally *tally, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_ENDING, "Mind the ending",
                 "In this game the last move loses (misère play). That changes the rule only once "
                 "no pile is above 1: from then on the lost positions have 1, not 0, under the "
                 "last column, so that the last stone is the loser's. ");
    if (!tally->endgame)
        nim_add_text(e,
                     "Here %zu piles are above 1. No single move cuts them all, so for now play as "
                     "if the last move won.",
                     tally->above_one);
    else if (tally->above_one)
        nim_add_text(e, "Here one move can cut every pile to 0 or 1, so this is the moment to "
                        "switch: do that, and leave a sum of 1.");
    else
        nim_add_text(e, "Here no pile is above 1, so the rule has switched: leave a sum of 1.");
}

static void explain_move(const nim_tally *tally, const nim_move *move, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_MOVES, "Find the move",
                 "Mend the columns from the left. At the first that is wrong, turn ones to 0 until "
                 "it is right. Those piles are now smaller whatever follows, so their later digits "
                 "are yours to choose. Mend each later column with them, and where they are not "
                 "enough, turn a 1 to 0 in further piles. That never needs more than %" PRIu32
                 " piles in all.",
                 tally->modulus - 1);
    nim_add_column(e, "pile", NIM_COLUMN_TEXT);
    nim_add_column(e, "size", NIM_COLUMN_NUMBER);
    nim_add_column(e, "before", NIM_COLUMN_BITS);
    nim_add_column(e, "after", NIM_COLUMN_BITS);
    nim_add_column(e, "leaves", NIM_COLUMN_NUMBER);
    nim_tally after = *tally;
    const nim_part *part = move->parts;
    for (size_t i = 0; i < tally->position->count; i++) {
        bool changes = part < move->parts + move->count && part->index == i;
        if (!changes && i >= nim_piles_shown(tally->position))
            continue;
        nim_size pile = tally->position->piles[i], left = pile - (changes ? part++->take : 0);
        nim_add_pile_row(e, i, changes ? NIM_ROW_WINNING : NIM_ROW_PLAIN);
        nim_add_number(e, pile);
        nim_add_bits(e, pile, tally->width);
        nim_add_bits(e, left, tally->width);
        if (changes)
            nim_add_number(e, left);
        count_bits(after.ones, pile, -1);
        count_bits(after.ones, left, 1);
    }
    nim_add_row(e, NIM_ROW_SUM, "sum");
    nim_add_cell(e, "mod %" PRIu32, tally->modulus);
    add_remainders(tally, tally->ones, e);
    add_remainders(tally, after.ones, e);
}

void nim_moore_explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                       nim_explanation *e) {
    nim_tally tally;
    nim_count_columns(work->rules, position, &tally);
    explain_columns(&tally, e);
    if (work->rules->misere)
        explain_ending(&tally, e);
    if (answer->outcome == NIM_WIN)
        explain_move(&tally, &answer->best_move, e);
    else
        nim_add_step(e, NIM_TOPIC_MOVES, "See why nothing works",
                     "The sum is already %d. In the leftmost column that a move changes, it can "
                     "only remove ones, and at most %" PRIu32 " of them: never a whole group. So "
                     "any move spoils the sum, and the opponent can restore it.",
                     tally.endgame, tally.modulus - 1);
}
