#include "rules/header.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/cells.h"

#define CHOOSE_COLUMNS "Remove it, or name the columns of piles, as in --columns 2-4"

static bool has_word(nim_span name, const char *const *words, size_t count) {
    while (!nim_span_empty(name)) {
        nim_span word = nim_span_cut(&name, " _-");
        for (size_t i = 0; i < count; i++)
            if (nim_span_is(word, words[i]))
                return true;
    }
    return false;
}

/* A column that numbers or counts something: "#", "Student ID", "n_piles", "nim sum". */
static bool names_a_label(nim_span name) {
    static const char *const words[] = {
        "#",       "id",       "index",    "idx",      "no",      "no.",    "nr",
        "nr.",     "num",      "number",   "line",     "case",    "game",   "round",
        "problem", "student",  "rowid",    "count",    "total",   "sum",    "xor",
        "score",   "nimsum",   "distance", "value",    "outcome", "winner", "result",
        "answer",  "expected", "question", "exercise", "task",    "item",   "example",
    };
    return nim_span_is(name, "row") || nim_span_skip(&name, "n_") ||
           has_word(name, words, NIM_LENGTH(words));
}

/* Whether it is "pile", "Heap 2" or "first_pile". `number` is that at its end, or 0. */
static bool read_pile_name(nim_span name, uint64_t *number) {
    nim_span digits = {name.end, name.end};
    while (digits.start > name.start && nim_is_digit(digits.start[-1]))
        digits.start--;
    *number = 0;
    if (nim_span_number(digits, "", UINT32_MAX, number, NULL) != NIM_OK && names_a_label(name))
        return false;
    for (; !nim_span_empty(name); name.start++)
        if (nim_span_skip(&name, "pile") || nim_span_skip(&name, "heap"))
            return true;
    return false;
}

static bool names_a_pile(nim_span name) {
    uint64_t number;
    return read_pile_name(name, &number);
}

/* Without the number or letter that it has in a series: "p1" gives "p", "Row A" gives "Row ", and
 * "B" gives nothing. */
static nim_span stem_of(nim_span name) {
    nim_span stem = name;
    while (!nim_span_empty(stem) && nim_is_digit(stem.end[-1]))
        stem.end--;
    size_t length = nim_span_length(name);
    if (stem.end == name.end && (length == 1 || (length > 1 && strchr(" _", name.end[-2]))))
        stem.end--;
    return stem;
}

static bool are_in_series(nim_span a, nim_span b) {
    nim_span x = stem_of(a), y = stem_of(b);
    return x.end != a.end && y.end != b.end && nim_span_length(x) == nim_span_length(y) &&
           strncasecmp(x.start, y.start, nim_span_length(x)) == 0;
}

/* The first name that is in series with the next, as A is in "Question,A,B,C"; or else {0}. */
static nim_span find_series(nim_cells names) {
    for (nim_span name, previous = {0}; nim_cells_next(&names, &name); previous = name)
        if (previous.start && are_in_series(previous, name))
            return previous;
    return (nim_span){0};
}

static size_t count_cells(nim_cells cells, bool (*wanted)(nim_span)) {
    size_t count = 0;
    for (nim_span cell; nim_cells_next(&cells, &cell);)
        count += !wanted || wanted(cell);
    return count;
}

nim_columns nim_header_columns(nim_span header) {
    nim_cells names = nim_cells_of(header);
    nim_columns piles = {0};
    size_t column = 0, pile_count = 0;
    for (nim_span name; nim_cells_next(&names, &name);) {
        column++;
        if (names_a_pile(name)) {
            piles = (nim_columns){piles.first ? piles.first : column, column};
            pile_count++;
        }
    }
    /* One mention of a pile, or words with only spaces between them, may well be a title. */
    if (pile_count < 2 || names.separator == ' ' || pile_count == column ||
        pile_count != piles.last - piles.first + 1)
        return (nim_columns){0};
    return (nim_columns){piles.first, piles.last == column ? 0 : piles.last};
}

nim_status nim_reject_unnamed_column(size_t column, nim_error *error) {
    return NIM_REJECT(error,
                      "column %zu has no name in the header, so it may be a row index and not a "
                      "pile. " CHOOSE_COLUMNS,
                      column);
}

static nim_status check_columns(nim_span header, nim_cells cells, bool piles_are_named,
                                nim_error *error) {
    nim_cells names = nim_cells_of(header);
    bool others_are_skipped = nim_header_columns(header).first;
    uint64_t last_number = 0, number;
    nim_span name, cell, series = names.separator == ' ' ? (nim_span){0} : find_series(names);
    for (size_t column = 1; nim_cells_next(&names, &name) && nim_cells_next(&cells, &cell);
         column++) {
        if (read_pile_name(name, &number)) {
            if (number && number < last_number)
                return NIM_REJECT(error,
                                  "the header has '%.*s' out of order, and moves number the piles "
                                  "from the left. Put the columns in order",
                                  NIM_QUOTE(name));
            last_number = number;
            continue;
        }
        if (nim_span_empty(cell) ||
            (others_are_skipped && (names_a_label(name) || !nim_is_digit(*cell.start))))
            continue;
        if (nim_span_empty(name) || nim_span_skip(&name, "Unnamed:"))
            return nim_reject_unnamed_column(column, error);
        if (piles_are_named || names_a_label(name) ||
            (series.start && !are_in_series(series, name)))
            return NIM_REJECT(error,
                              "column %zu, '%.*s', does not look like a pile. " CHOOSE_COLUMNS,
                              column, NIM_QUOTE(name));
    }
    return NIM_OK;
}

nim_status nim_header_check(nim_span header, nim_span line, const nim_position *row,
                            nim_error *error) {
    nim_cells names = nim_cells_of(header), cells = nim_cells_of(line);
    size_t name_count = count_cells(names, NULL), cell_count = count_cells(cells, NULL);
    if (names.separator != cells.separator && nim_header_columns(header).first)
        return NIM_REJECT(error, "this row has another separator than the header above it");
    if (name_count < 2 || cell_count < 2 || names.separator != cells.separator)
        return NIM_OK;
    /* Words with spaces between them are more often a title than a header. */
    bool prose = names.separator == ' ';
    bool aligned = !prose || *header.start == ' ' || *header.start == '"';
    /* R and pandas leave the index out of the header, and count rows from 1 or 0. */
    if (aligned && cell_count == name_count + 1 && row->piles[0] <= 1)
        return nim_reject_unnamed_column(1, error);
    if (prose && name_count != cell_count)
        return NIM_OK;
    return check_columns(header, cells, count_cells(names, names_a_pile) > (prose ? 1U : 0U),
                         error);
}
