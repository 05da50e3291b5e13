#include "rules/take_limit.h"

#include <inttypes.h>

#include "base/error.h"
#include "rules/one_pile.h"

nim_status nim_take_limit_new(nim_rules **rules, nim_size most, nim_error *error) {
    if (!(*rules = nim_rules_allocate(&nim_take_limit_family, 1)))
        return NIM_OUT_OF_MEMORY(error);
    (*rules)->numbers[0] = most;
    return NIM_OK;
}

static void format(const nim_rules *rules, nim_text *text) {
    nim_size limit = rules->numbers[0];
    if (limit == NIM_MAX_STONES)
        nim_text_add(text, "any");
    else if (limit == 1)
        nim_text_add(text, "1");
    else
        nim_text_printf(text, "1-%" PRIu64, limit);
}

static void describe(const nim_rules *rules, nim_text *text) {
    nim_size limit = rules->numbers[0];
    if (limit == NIM_MAX_STONES)
        nim_text_add(text, "Take any number of stones");
    else if (limit == 1)
        nim_text_add(text, "Take 1 stone");
    else
        nim_text_printf(text, "Take 1 %s %" PRIu64 " stones", limit == 2 ? "or" : "to", limit);
    nim_text_add(text, " from one pile");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    (void)position;
    nim_size limit = rules->numbers[0];
    if (move->parts[0].take > limit)
        return NIM_REJECT(error, "a move takes at most %" PRIu64 " stone%s", limit,
                          limit == 1 ? "" : "s");
    return NIM_OK;
}

static nim_size most_from(const nim_rules *rules, nim_size pile) {
    return pile < rules->numbers[0] ? pile : rules->numbers[0];
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    return ++part->take <= most_from(rules, pile);
}

static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    return most_from(rules, pile);
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    part->take = most_from(rules, pile);
    return pile > 0;
}

static const nim_pile_moves pile_moves = {next, tickets, nim_draw_take, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_take_limit_family = {
    .prefix = "take=",
    .traits = {.max_parts = 1},
    .empties_the_piles = true,
    .format = format,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
