#include "rules/take_limit.h"

#include <inttypes.h>

#include "base/error.h"
#include "rules/one_pile.h"

static nim_status parse(nim_rules **rules, nim_span text, nim_error *error) {
    nim_size least = 1, most = NIM_MAX_STONES;
    if (!nim_span_is(text, "any")) {
        bool range = nim_span_has(text, '-');
        NIM_TRY(nim_span_number(nim_span_cut(&text, "-"), "a take", most, &least, error));
        most = least;
        if (range)
            NIM_TRY(nim_span_number(text, "a take", NIM_MAX_STONES, &most, error));
    }
    if (least == 0)
        return NIM_REJECT(error, "a take of 0 is no move: take at least 1 stone");
    if (least > most)
        return NIM_REJECT(error, "the range %" PRIu64 "-%" PRIu64 " runs backwards", least, most);
    if (least > 1)
        return NIM_REJECT(error, "a take set is 'any' or a range from 1, such as 1-3");
    if (!(*rules = nim_rules_allocate(&nim_take_limit_family, 1)))
        return NIM_OUT_OF_MEMORY(error);
    (*rules)->numbers[0] = most;
    (*rules)->empties_the_piles = true;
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

static uint64_t most_from(const nim_rules *rules, nim_size pile) {
    return pile < rules->numbers[0] ? pile : rules->numbers[0];
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    return ++part->take <= most_from(rules, pile);
}

static bool draw(const nim_rules *rules, nim_size pile, uint64_t ticket, nim_part *part) {
    (void)rules, (void)pile;
    part->take = ticket + 1;
    return true;
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    part->take = most_from(rules, pile);
    return pile > 0;
}

static const nim_pile_moves pile_moves = {next, most_from, draw, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_take_limit_family = {
    .prefix = "take=",
    .parse = parse,
    .format = format,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
