/* Reading and writing take sets. Equal sets get equal rules, however they were written. */
#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/suggest.h"
#include "base/text.h"
#include "rules/half.h"
#include "rules/take_limit.h"
#include "rules/take_set.h"

static const struct {
    const char *name, *words;
} kinds[] = {
    [NIM_SET_FIBONACCI] = {"fibonacci", "a Fibonacci number of stones (1, 2, 3, 5, 8, ...)"},
    [NIM_SET_POWERS_OF_2] = {"powers-of-2", "a power of two of stones (1, 2, 4, 8, ...)"},
    [NIM_SET_SQUARES] = {"squares", "a square number of stones (1, 4, 9, 16, ...)"},
    [NIM_SET_PRIMES] = {"primes", "a prime number of stones (2, 3, 5, 7, ...)"},
};

enum {
    MAX_SEQUENCE = 91 /* the Fibonacci numbers that a pile can hold */
};

static int compare_ranges(const void *a, const void *b) {
    nim_size x = ((const nim_range *)a)->least, y = ((const nim_range *)b)->least;
    return (x > y) - (x < y);
}

/* Sorts the ranges and joins those that touch. Returns how many are left. */
static size_t merge(nim_range *ranges, size_t count) {
    qsort(ranges, count, sizeof *ranges, compare_ranges);
    size_t last = 0;
    for (size_t i = 1; i < count; i++) {
        if (ranges[i].least > ranges[last].most + 1)
            ranges[++last] = ranges[i];
        else if (ranges[i].most > ranges[last].most)
            ranges[last].most = ranges[i].most;
    }
    return last + 1;
}

/* The Fibonacci numbers and the powers of 2 are few enough to be kept as ranges. */
static size_t list_sequence(nim_set_kind kind, nim_range ranges[MAX_SEQUENCE]) {
    if (kind != NIM_SET_FIBONACCI && kind != NIM_SET_POWERS_OF_2)
        return 0;
    size_t count = 0;
    for (nim_size before = 1, member = 1; member <= NIM_MAX_STONES; count++) {
        ranges[count] = (nim_range){member, member};
        member += kind == NIM_SET_FIBONACCI ? before : member;
        before = ranges[count].least;
    }
    return merge(ranges, count);
}

static nim_set_kind kind_of(const nim_range *ranges, size_t count) {
    nim_range known[MAX_SEQUENCE];
    for (nim_set_kind kind = NIM_SET_FIBONACCI; kind <= NIM_SET_POWERS_OF_2; kind++)
        if (list_sequence(kind, known) == count && !memcmp(known, ranges, count * sizeof *ranges))
            return kind;
    return NIM_SET_LISTED;
}

static nim_status make_set(nim_rules **rules, nim_set_kind kind, const nim_range *ranges,
                           size_t count, nim_error *error) {
    if (count == 1 && ranges[0].least == 1)
        return nim_take_limit_new(rules, ranges[0].most, error);
    nim_rules *made = *rules = nim_rules_allocate(&nim_take_set_family, 1 + 2 * count);
    if (!made)
        return NIM_OUT_OF_MEMORY(error);
    made->numbers[0] = kind;
    for (size_t i = 0; i < count; i++) {
        made->numbers[2 * i + 1] = ranges[i].least;
        made->numbers[2 * i + 2] = ranges[i].most;
    }
    made->empties_the_piles = nim_take_set_has(made, 1);
    return NIM_OK;
}

static nim_status parse_name(nim_rules **rules, nim_span text, nim_error *error) {
    if (nim_span_is(text, "any"))
        return nim_take_limit_new(rules, NIM_MAX_STONES, error);
    if (nim_span_is(text, "half"))
        return (*rules = nim_rules_allocate(&nim_half_family, 0)) ? NIM_OK
                                                                  : NIM_OUT_OF_MEMORY(error);
    nim_suggestion suggestion = {.typed = text};
    nim_suggestion_consider(&suggestion, "any");
    nim_suggestion_consider(&suggestion, "half");
    for (nim_set_kind kind = NIM_SET_FIBONACCI; kind <= NIM_SET_PRIMES; kind++) {
        nim_range ranges[MAX_SEQUENCE];
        if (nim_span_is(text, kinds[kind].name))
            return make_set(rules, kind, ranges, list_sequence(kind, ranges), error);
        nim_suggestion_consider(&suggestion, kinds[kind].name);
    }
    nim_suggestion_report(&suggestion, "take set", "'nimsum games' lists them", error);
    return NIM_BAD_INPUT;
}

static nim_status parse_take(nim_size *take, nim_span text, nim_error *error) {
    NIM_TRY(nim_span_number(nim_span_trim(text), "a take", NIM_MAX_STONES, take, error));
    return *take ? NIM_OK : NIM_REJECT(error, "a take of 0 is no move: take at least 1 stone");
}

static nim_status parse_range(nim_range *range, nim_span text, nim_error *error) {
    text = nim_span_trim(text);
    nim_span least = text, most = text;
    if (nim_span_has(text, '-') && *text.start != '-')
        least = nim_span_cut(&most, "-");
    if (nim_span_empty(most) && !nim_span_empty(least))
        return NIM_REJECT(error, "the range '%.*s' has no end", NIM_QUOTE(text));
    NIM_TRY(parse_take(&range->least, least, error));
    NIM_TRY(parse_take(&range->most, most, error));
    if (range->least > range->most)
        return NIM_REJECT(error, "the range %.*s runs backwards", NIM_QUOTE(text));
    return NIM_OK;
}

/* "{1, 3, 4}" as well as "1,3,4". */
static nim_span without_brackets(nim_span text) {
    for (const char *pair = "{}[]()"; *pair && nim_span_length(text) >= 2; pair += 2)
        if (*text.start == pair[0] && text.end[-1] == pair[1])
            return nim_span_trim((nim_span){text.start + 1, text.end - 1});
    return text;
}

nim_status nim_take_set_parse(nim_rules **rules, nim_span text, nim_error *error) {
    text = without_brackets(text);
    if (nim_span_empty(text))
        return NIM_REJECT(error, "the take set is empty: give one such as any, 1-3 or 1,3,4");
    if (isalpha((unsigned char)*text.start))
        return parse_name(rules, text, error);

    nim_range *ranges = NULL;
    size_t count = 0, capacity = 0;
    nim_status status;
    do
        status = NIM_RESERVE(ranges, capacity, count + 1)
                     ? parse_range(&ranges[count++], nim_span_cut(&text, ",;"), error)
                     : NIM_OUT_OF_MEMORY(error);
    while (status == NIM_OK && !nim_span_empty(text));
    if (status == NIM_OK) {
        count = merge(ranges, count);
        status = make_set(rules, kind_of(ranges, count), ranges, count, error);
    }
    free(ranges);
    return status;
}

void nim_take_set_format(const nim_rules *rules, nim_text *text) {
    if (nim_take_set_kind(rules) != NIM_SET_LISTED) {
        nim_text_add(text, kinds[nim_take_set_kind(rules)].name);
        return;
    }
    for (size_t i = 0; i < nim_take_set_range_count(rules); i++) {
        nim_range range = nim_take_set_range(rules, i);
        nim_text_printf(text, "%s%" PRIu64, i ? "," : "", range.least);
        if (range.most > range.least)
            nim_text_printf(text, "-%" PRIu64, range.most);
    }
}

void nim_take_set_describe(const nim_rules *rules, nim_text *text) {
    if (nim_take_set_kind(rules) != NIM_SET_LISTED) {
        nim_text_add(text, kinds[nim_take_set_kind(rules)].words);
        return;
    }
    size_t count = nim_take_set_range_count(rules);
    for (size_t i = 0; i < count; i++) {
        nim_range range = nim_take_set_range(rules, i);
        bool is_pair = range.most == range.least + 1; /* "3 or 4" reads better than "3 to 4" */
        nim_text_add_joint(text, i, count + is_pair, " or ");
        nim_text_add_number(text, range.least);
        if (range.most > range.least) {
            nim_text_add(text, !is_pair ? " to " : i + 1 == count ? " or " : ", ");
            nim_text_add_number(text, range.most);
        }
    }
    nim_text_add(text, " stones");
}
