#include "rules/moore.h"

#include <inttypes.h>

#include "base/error.h"
#include "rules/move.h"
#include "rules/take_limit.h"

static nim_status parse(nim_rules **rules, nim_span text, nim_error *error) {
    uint64_t most;
    NIM_TRY(nim_span_number(text, "the K of moore:K", UINT64_MAX, &most, error));
    if (most == 0 || most > NIM_MAX_PARTS)
        return NIM_REJECT(error,
                          "the K of moore:K is the most piles that a move takes from: it must be "
                          "from 1 to %d, not %" PRIu64,
                          NIM_MAX_PARTS, most);
    if (most == 1)
        return nim_take_limit_new(rules, NIM_MAX_STONES, error);
    if (!(*rules = nim_rules_allocate(&nim_moore_family, 1)))
        return NIM_OUT_OF_MEMORY(error);
    (*rules)->numbers[0] = (*rules)->traits.max_parts = (size_t)most;
    return NIM_OK;
}

static void format(const nim_rules *rules, nim_text *text) {
    nim_text_add_number(text, rules->traits.max_parts);
}

static void describe(const nim_rules *rules, nim_text *text) {
    size_t most = rules->traits.max_parts;
    nim_text_printf(text, "Choose 1 %s %zu piles, and take any number of stones from each",
                    most == 2 ? "or" : "to", most);
}

/* Adds one stone from the first pile, from `index` on, that has any. */
static bool add_part(const nim_position *position, size_t index, nim_move *move) {
    while (index < position->count && position->piles[index] == 0)
        index++;
    if (index == position->count)
        return false;
    move->parts[move->count++] = (nim_part){index, 1, 0};
    return true;
}

/* In dictionary order: a move is followed by the longer ones that start with it. */
static bool next_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    size_t after = move->count ? move->parts[move->count - 1].index + 1 : 0;
    if (move->count < rules->traits.max_parts && add_part(position, after, move))
        return true;
    while (move->count > 0) {
        nim_part *last = &move->parts[move->count - 1];
        if (++last->take <= position->piles[last->index])
            return true;
        move->count--;
        if (add_part(position, last->index + 1, move))
            return true;
    }
    return false;
}

/* Draws how many piles, then which, then how many stones from each. */
static bool sample_move(const nim_rules *rules, const nim_position *position, nim_random *random,
                        nim_move *move) {
    size_t filled = 0, most = rules->traits.max_parts;
    for (size_t i = 0; i < position->count; i++)
        filled += position->piles[i] > 0;
    if (filled == 0)
        return false;
    uint64_t wanted = 1 + nim_random_below(random, filled < most ? filled : most);
    move->count = 0;
    for (size_t i = 0; move->count < wanted; i++) {
        nim_size pile = position->piles[i];
        if (pile && nim_random_below(random, filled--) < wanted - move->count)
            move->parts[move->count++] = (nim_part){i, 1 + nim_random_below(random, pile), 0};
    }
    return true;
}

static bool largest_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    nim_part *parts = move->parts; /* the largest piles so far, largest first */
    size_t most = rules->traits.max_parts;
    move->count = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i];
        if (pile <= (move->count == most ? parts[most - 1].take : 0))
            continue;
        move->count += move->count < most;
        size_t place = move->count - 1;
        for (; place > 0 && parts[place - 1].take < pile; place--)
            parts[place] = parts[place - 1];
        parts[place] = (nim_part){i, pile, 0};
    }
    nim_move_order_parts(move);
    return move->count > 0;
}

const nim_family nim_moore_family = {
    .prefix = "moore=",
    .empties_the_piles = true,
    .parse = parse,
    .format = format,
    .describe = describe,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
