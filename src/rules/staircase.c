/* The moves are those of Nim. That the stones land on the step below is traits.descends. */
#include "rules/staircase.h"

#include "rules/one_pile.h"

static void describe(const nim_rules *rules, nim_text *text) {
    (void)rules;
    nim_text_add(text, "Move any number of stones from one pile to the pile numbered one lower, or "
                       "take them out of the game from pile 1");
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    return ++part->take <= pile;
}

static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    (void)rules;
    return pile;
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    part->take = pile;
    return pile > 0;
}

static const nim_pile_moves pile_moves = {next, tickets, nim_draw_take, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_staircase_family = {
    .prefix = "game=staircase",
    .traits = {.max_parts = 1, .descends = true, .ordered = true},
    .empties_the_piles = true,
    .describe = describe,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
