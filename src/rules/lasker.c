#include "rules/lasker.h"

#include "base/error.h"
#include "rules/one_pile.h"

static void describe(const nim_rules *rules, nim_text *text) {
    (void)rules;
    nim_text_add(text, "Take any number of stones from one pile, or split one pile in two");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)rules, (void)position;
    if (move->parts[0].take && move->parts[0].left)
        return NIM_REJECT(error, "a move takes or splits, never both: '1 2' takes 2 stones from "
                                 "pile 1, and '1 0 2' splits it after 2 stones");
    return NIM_OK;
}

/* The splits come first, since they take nothing. */
static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    if (part->take == 0 && ++part->left <= pile / 2)
        return true;
    part->left = 0;
    return ++part->take <= pile;
}

static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    (void)rules;
    return pile + pile / 2;
}

static bool draw(const nim_rules *rules, nim_size pile, nim_wide ticket, nim_part *part) {
    (void)rules;
    if (ticket < pile)
        part->take = (nim_size)ticket + 1;
    else
        part->left = (nim_size)ticket - pile + 1;
    return true;
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    part->take = pile;
    return pile > 0;
}

static const nim_pile_moves pile_moves = {next, tickets, draw, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_lasker_family = {
    .prefix = "game=lasker",
    .traits = {.max_parts = 1, .splits = true},
    .empties_the_piles = true,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
