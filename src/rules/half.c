#include "rules/half.h"

#include <inttypes.h>

#include "base/error.h"
#include "rules/one_pile.h"

static void describe(const nim_rules *rules, nim_text *text) {
    (void)rules;
    nim_text_add(text, "Take from 1 stone up to half of one pile, or a pile's only stone");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)rules;
    const nim_part *part = move->parts;
    nim_size most = nim_half_most(position->piles[part->index]);
    if (part->take > most)
        return NIM_REJECT(error, "a move takes at most half a pile: %" PRIu64 " from pile %zu",
                          most, part->index + 1);
    return NIM_OK;
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    return ++part->take <= nim_half_most(pile);
}

static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    (void)rules;
    return nim_half_most(pile);
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    (void)rules;
    part->take = nim_half_most(pile);
    return pile > 0;
}

static const nim_pile_moves pile_moves = {next, tickets, nim_draw_take, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_half_family = {
    .prefix = "take=half",
    .traits = {.max_parts = 1},
    .empties_the_piles = true,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
