#include "rules/wythoff.h"

#include "base/error.h"
#include "rules/numbers.h"

static void describe(const nim_rules *rules, nim_text *text) {
    (void)rules;
    nim_text_add(text, "Take any number of stones from one pile, or the same number from both");
}

static nim_status check_position(const nim_rules *rules, const nim_position *position,
                                 nim_error *error) {
    (void)rules;
    if (position->count != 2)
        return NIM_REJECT(error, "Wythoff's game is played on two piles, not %zu", position->count);
    return NIM_OK;
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)rules, (void)position;
    if (move->count == 2 && move->parts[0].take != move->parts[1].take)
        return NIM_REJECT(error, "a move on both piles takes the same number from each");
    return NIM_OK;
}

static nim_size smaller(const nim_position *position) {
    return position->piles[position->piles[1] < position->piles[0]];
}

static bool next_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    (void)rules;
    nim_part last = move->count ? move->parts[0] : (nim_part){0};
    if (move->count == 1 && last.index == 0 && last.take <= position->piles[1])
        nim_wythoff_take_both(move, last.take);
    else if (last.take < position->piles[last.index])
        nim_move_set(move, last.index, last.take + 1, 0);
    else if (last.index == 0 && position->piles[1])
        nim_move_set(move, 1, 1, 0);
    else
        return false;
    return true;
}

/* Every legal move is equally likely. */
static bool sample_move(const nim_rules *rules, const nim_position *position, nim_random *random,
                        nim_move *move) {
    (void)rules;
    nim_wide first = position->piles[0], single = first + position->piles[1];
    if (single == 0)
        return false;
    nim_wide ticket = nim_random_ticket(random, single + smaller(position));
    if (ticket < first)
        nim_move_set(move, 0, (nim_size)ticket + 1, 0);
    else if (ticket < single)
        nim_move_set(move, 1, (nim_size)(ticket - first) + 1, 0);
    else
        nim_wythoff_take_both(move, (nim_size)(ticket - single) + 1);
    return true;
}

static bool largest_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    (void)rules;
    size_t larger = position->piles[1] > position->piles[0];
    if (2 * smaller(position) > position->piles[larger])
        nim_wythoff_take_both(move, smaller(position));
    else
        nim_move_set(move, larger, position->piles[larger], 0);
    return position->piles[larger] > 0;
}

const nim_family nim_wythoff_family = {
    .prefix = "game=wythoff",
    .traits = {.max_parts = 2, .ordered = true},
    .empties_the_piles = true,
    .describe = describe,
    .check_position = check_position,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
