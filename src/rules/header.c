#include "rules/header.h"

#include "base/error.h"
#include "rules/cells.h"
#include "rules/column_name.h"

#define CHOOSE_COLUMNS "Remove it, or name the columns of piles, as in --columns 2-4"

static bool names_a_pile(nim_span name) {
    uint64_t number;
    return nim_read_pile_name(name, &number);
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

static nim_status reject_column(size_t column, nim_span name, nim_error *error) {
    return NIM_REJECT(error, "column %zu, '%.*s', does not look like a pile. " CHOOSE_COLUMNS,
                      column, NIM_QUOTE(name));
}

static nim_status check_columns(nim_span header, nim_cells cells, bool piles_are_named,
                                nim_error *error) {
    nim_cells names = nim_cells_of(header);
    bool others_are_skipped = nim_header_columns(header).first;
    uint64_t last_number = 0, number;
    nim_span name, cell;
    for (size_t column = 1; nim_cells_next(&names, &name) && nim_cells_next(&cells, &cell);
         column++) {
        if (nim_read_pile_name(name, &number)) {
            if (number && number < last_number)
                return NIM_REJECT(error,
                                  "the header has '%.*s' out of order, and moves number the piles "
                                  "from the left. Put the columns in order",
                                  NIM_QUOTE(name));
            last_number = number;
            continue;
        }
        if (nim_span_empty(cell) ||
            (others_are_skipped && (nim_names_a_label(name) || !nim_is_digit(*cell.start))))
            continue;
        if (nim_span_empty(name) || nim_span_skip(&name, "Unnamed:"))
            return nim_reject_unnamed_column(column, error);
        if (piles_are_named || nim_names_a_label(name))
            return reject_column(column, name, error);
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

size_t nim_header_width(nim_span header) {
    return count_cells(nim_cells_of(header), NULL);
}

nim_status nim_header_check_strays(nim_span header, nim_span line, nim_error *error) {
    nim_cells names = nim_cells_of(header);
    if (names.separator != nim_cells_of(line).separator)
        return NIM_OK;
    nim_span name = {0}, next = {0}, stray = {0};
    size_t stray_column = 0;
    bool has_series = false, joins_last = false, more = nim_cells_next(&names, &name);
    for (size_t column = 1; more; column++, name = next) {
        if (names.separator != ' ' && nim_names_an_exercise(name))
            return reject_column(column, name, error);
        bool joins_next = (more = nim_cells_next(&names, &next)) && nim_names_a_series(name, next);
        if (!joins_last && !joins_next && !names_a_pile(name) && !stray_column) {
            stray = name;
            stray_column = column;
        }
        has_series |= joins_next;
        joins_last = joins_next;
    }
    return has_series && stray_column ? reject_column(stray_column, stray, error) : NIM_OK;
}
