#include "rules/column_name.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* The lists end with NULL. */
static bool is_one_of(nim_span word, const char *const *list) {
    while (*list && !nim_span_is(word, *list))
        list++;
    return *list != NULL;
}

bool nim_names_a_label(nim_span name) {
    static const char *const words[] = {
        "#",     "id",      "index",  "idx",    "no",     "no.",      "nr",      "nr.",
        "num",   "number",  "line",   "case",   "game",   "round",    "problem", "student",
        "rowid", "count",   "total",  "sum",    "xor",    "score",    "nimsum",  "distance",
        "value", "outcome", "winner", "result", "answer", "expected", NULL,
    };
    bool found = nim_span_is(name, "row") || nim_span_skip(&name, "n_");
    while (!found && !nim_span_empty(name))
        found = is_one_of(nim_span_cut(&name, " _-"), words);
    return found;
}

bool nim_names_an_exercise(nim_span name) {
    static const char *const names[] = {"question", "exercise", "task", "item", "example", NULL};
    return is_one_of(name, names);
}

bool nim_names_a_total(nim_span cell) {
    static const char *const names[] = {"sum", "average", "mean", "grand total", NULL};
    static const char *const first_words[] = {"total", "totals", "subtotal", NULL};
    return is_one_of(cell, names) || is_one_of(nim_span_cut(&cell, " :"), first_words);
}

static nim_span without_digits(nim_span name) {
    while (!nim_span_empty(name) && nim_is_digit(name.end[-1]))
        name.end--;
    return name;
}

bool nim_read_pile_name(nim_span name, uint64_t *number) {
    nim_span digits = {without_digits(name).end, name.end};
    *number = 0;
    if (nim_span_number(digits, "", UINT32_MAX, number, NULL) != NIM_OK && nim_names_a_label(name))
        return false;
    for (; !nim_span_empty(name); name.start++)
        if (nim_span_skip(&name, "pile") || nim_span_skip(&name, "heap"))
            return true;
    return false;
}

/* Without the number or letter that it has in a series: "Row 1", "Row A" and "Row2" give "Row". */
static nim_span stem_of(nim_span name) {
    nim_span stem = without_digits(name);
    if (stem.end == name.end && nim_span_length(name) > 2 && strchr(" _", name.end[-2]))
        stem.end--;
    while (!nim_span_empty(stem) && strchr(" _.", stem.end[-1]))
        stem.end--;
    return stem;
}

static bool is_letter(nim_span name) {
    return nim_span_length(name) == 1 && isalpha((unsigned char)*name.start);
}

bool nim_names_a_series(nim_span first, nim_span second) {
    if (is_letter(first) && is_letter(second))
        return strncasecmp(first.start, second.start, 1) < 0;
    nim_span a = stem_of(first), b = stem_of(second);
    return !nim_span_empty(a) && nim_span_length(a) == nim_span_length(b) &&
           strncasecmp(a.start, b.start, nim_span_length(a)) == 0;
}
