#include "rules/grundy.h"

#include "base/error.h"
#include "rules/one_pile.h"

static void describe(const nim_rules *rules, nim_text *text) {
    (void)rules;
    nim_text_add(text, "Split one pile into two of different sizes");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)rules;
    const nim_part *part = move->parts;
    if (part->take)
        return NIM_REJECT(error, "no stone is taken in this game: give PILE 0 LEFT, as in '1 0 2', "
                                 "which splits pile 1 after 2 stones");
    if (2 * part->left == position->piles[part->index])
        return NIM_REJECT(error, "the two new piles must differ in size");
    return NIM_OK;
}

static nim_wide splits_of(const nim_rules *rules, nim_size pile) {
    (void)rules;
    return pile ? (pile - 1) / 2 : 0;
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    return ++part->left <= splits_of(rules, pile);
}

static bool draw(const nim_rules *rules, nim_size pile, nim_wide ticket, nim_part *part) {
    (void)rules, (void)pile;
    part->left = (nim_size)ticket + 1;
    return true;
}

/* No move takes anything, so the first will do. */
static const nim_pile_moves pile_moves = {next, splits_of, draw, next};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_grundy_family = {
    .prefix = "game=grundy",
    .traits = {.max_parts = 1, .splits = true},
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
