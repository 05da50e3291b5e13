#include "rules/octal.h"

#include <inttypes.h>

#include "base/error.h"
#include "base/text.h"
#include "rules/one_pile.h"

/* The moves that take this many stones are those whose `left` runs from `first` to before `end`. */
typedef struct {
    nim_size first, end;
} lefts;

static lefts lefts_for(const nim_rules *rules, nim_size pile, nim_size take) {
    unsigned digit = nim_octal_digit(rules, take);
    nim_size rest = pile - take;
    bool whole = digit & (rest ? NIM_OCTAL_ONE_PILE : NIM_OCTAL_NO_PILE);
    return (lefts){!whole, 1 + (digit & NIM_OCTAL_TWO_PILES ? rest / 2 : 0)};
}

static nim_size most_from(const nim_rules *rules, nim_size pile) {
    return pile < nim_octal_length(rules) ? pile : nim_octal_length(rules);
}

static uint64_t count_moves(const nim_rules *rules, nim_size pile) {
    uint64_t total = 0;
    for (nim_size take = 0; take <= most_from(rules, pile); take++) {
        lefts allowed = lefts_for(rules, pile, take);
        total += allowed.end - allowed.first;
    }
    return total;
}

/* After the length and the digits, the rules keep how many moves each small pile has. */
static size_t table_start(size_t length) {
    return length + 2;
}

static size_t table_size(size_t length) {
    return length + 4;
}

static nim_status parse(nim_rules **rules, nim_span text, nim_error *error) {
    nim_span digits = text;
    bool splits_freely = nim_span_skip(&digits, "4.");
    if (!splits_freely && !nim_span_skip(&digits, "0.") && !nim_span_skip(&digits, "."))
        return NIM_REJECT(error,
                          "an octal code starts with 0. or 4., as in 0.77, but '%.*s' does not",
                          NIM_QUOTE(text));
    if (nim_span_empty(digits) && !splits_freely)
        return NIM_REJECT(error, "an octal code has digits after its point, as in 0.77");
    for (const char *c = digits.start; c < digits.end; c++)
        if (*c < '0' || *c > '7')
            return NIM_REJECT(error, "'%.*s' is no octal code: its digits must be 0 to 7",
                              NIM_QUOTE(text));
    while (!nim_span_empty(digits) && digits.end[-1] == '0')
        digits.end--;
    size_t length = nim_span_length(digits);
    if (length > NIM_MAX_OCTAL_LENGTH)
        return NIM_REJECT(error, "an octal code has at most %d digits", NIM_MAX_OCTAL_LENGTH);

    nim_rules *made = *rules =
        nim_rules_allocate(&nim_octal_family, table_start(length) + table_size(length));
    if (!made)
        return NIM_OUT_OF_MEMORY(error);
    made->numbers[0] = length;
    uint64_t *digit = &made->numbers[1], *moves_from = &made->numbers[table_start(length)];
    digit[0] = splits_freely ? NIM_OCTAL_TWO_PILES : 0;
    for (size_t take = 1; take <= length; take++)
        digit[take] = (uint64_t)(digits.start[take - 1] - '0');
    for (size_t take = 0; take <= length; take++)
        made->traits.splits |= (digit[take] & NIM_OCTAL_TWO_PILES) != 0;
    for (size_t pile = 0; pile < table_size(length); pile++)
        moves_from[pile] = count_moves(made, pile);
    made->empties_the_piles = (nim_octal_digit(made, 1) & 3) == 3;
    return NIM_OK;
}

static void format(const nim_rules *rules, nim_text *text) {
    nim_text_printf(text, "%u.%u", nim_octal_digit(rules, 0), nim_octal_digit(rules, 1));
    for (size_t take = 2; take <= nim_octal_length(rules); take++)
        nim_text_add_number(text, nim_octal_digit(rules, take));
}

/* By digit. */
static const char *const conditions[] = {
    "",
    " if that empties it",
    " if some are left",
    "",
    " and split the rest in two",
    ", either emptying it or splitting the rest in two",
    " if some are left, which you may split in two",
    ", and split the rest in two if you like",
};

/* "take 1 or 2 stones from one pile", for all the takes that have this digit. */
static void describe_digit(const nim_rules *rules, unsigned digit, nim_text *text) {
    size_t count = 0, written = 0, last = 0;
    for (size_t take = 1; take <= nim_octal_length(rules); take++)
        count += nim_octal_digit(rules, take) == digit;
    for (size_t take = 1; written < count; take++) {
        if (nim_octal_digit(rules, take) == digit) {
            nim_text_add_joint(text, written++, count, " or ");
            nim_text_add_number(text, last = take);
        }
    }
    nim_text_printf(text, " stone%s from one pile%s", last == 1 ? "" : "s", conditions[digit]);
}

static void describe(const nim_rules *rules, nim_text *text) {
    bool first = nim_octal_digit(rules, 0) == 0;
    if (!first)
        nim_text_add(text, "Split one pile in two");
    unsigned described = 1; /* a bit for each digit; 0 needs no words */
    for (size_t take = 1; take <= nim_octal_length(rules); take++) {
        unsigned digit = nim_octal_digit(rules, take);
        if (described >> digit & 1)
            continue;
        described |= 1U << digit;
        nim_text_add(text, first ? "Take " : "; or take ");
        describe_digit(rules, digit, text);
        first = false;
    }
    if (first)
        nim_text_add(text, "No move is allowed");
}

static nim_status check_move(const nim_rules *rules, const nim_position *position,
                             const nim_move *move, nim_error *error) {
    const nim_part *part = move->parts;
    unsigned digit = nim_octal_digit(rules, part->take);
    unsigned leaves = part->left                                  ? NIM_OCTAL_TWO_PILES
                      : part->take < position->piles[part->index] ? NIM_OCTAL_ONE_PILE
                                                                  : NIM_OCTAL_NO_PILE;
    if (digit & leaves)
        return NIM_OK;
    if (part->take == 0)
        return NIM_REJECT(error, "a move must take at least one stone");
    const char *plural = part->take == 1 ? "" : "s";
    if (digit == 0)
        return NIM_REJECT(error, "no move takes %" PRIu64 " stone%s in this game", part->take,
                          plural);
    static const char *const demands[] = {
        [1] = "empty the pile",
        [2] = "leave some, in one pile",
        [3] = "not split the pile",
        [4] = "split the rest in two: give PILE TAKE LEFT, where LEFT stones stay",
        [5] = "empty the pile or split the rest: give PILE TAKE LEFT, where LEFT stones stay",
        [6] = "leave some",
    };
    return NIM_REJECT(error, "a move that takes %" PRIu64 " stone%s must %s", part->take, plural,
                      demands[digit]);
}

static bool next(const nim_rules *rules, nim_size pile, nim_part *part) {
    for (part->left++; part->take <= most_from(rules, pile); part->take++, part->left = 0) {
        lefts allowed = lefts_for(rules, pile, part->take);
        if (part->left < allowed.first)
            part->left = allowed.first;
        if (part->left < allowed.end)
            return true;
    }
    return false;
}

/* Past the code's length, two more stones give each digit that splits one more move. */
static nim_wide tickets(const nim_rules *rules, nim_size pile) {
    size_t length = nim_octal_length(rules);
    const uint64_t *moves_from = &rules->numbers[table_start(length)];
    uint64_t splitting_digits = moves_from[length + 3] - moves_from[length + 1];
    nim_size pairs = pile > length ? (pile - length - 1) / 2 : 0;
    return moves_from[pile - 2 * pairs] + nim_wide_product(pairs, splitting_digits);
}

static bool draw(const nim_rules *rules, nim_size pile, nim_wide ticket, nim_part *part) {
    for (part->take = 0;; part->take++) {
        lefts allowed = lefts_for(rules, pile, part->take);
        if (ticket < allowed.end - allowed.first) {
            part->left = allowed.first + (nim_size)ticket;
            return true;
        }
        ticket -= allowed.end - allowed.first;
    }
}

static bool largest(const nim_rules *rules, nim_size pile, nim_part *part) {
    for (part->take = most_from(rules, pile) + 1; part->take-- > 0;) {
        lefts allowed = lefts_for(rules, pile, part->take);
        part->left = allowed.first;
        if (allowed.first < allowed.end)
            return true;
    }
    return false;
}

static const nim_pile_moves pile_moves = {next, tickets, draw, largest};

NIM_ONE_PILE_FUNCTIONS(pile_moves)

const nim_family nim_octal_family = {
    .prefix = "octal=",
    .traits = {.max_parts = 1},
    .parse = parse,
    .format = format,
    .describe = describe,
    .check_move = check_move,
    .next_move = next_move,
    .sample_move = sample_move,
    .largest_move = largest_move,
};
