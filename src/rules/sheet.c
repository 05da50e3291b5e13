#include "rules/sheet.h"

#include <string.h>

#include "base/error.h"
#include "rules/cells.h"
#include "rules/column_name.h"
#include "rules/header.h"

enum {
    MAX_HEADINGS = 50
};

/* A number, sound or not: "-3" and "2.5" are, but "3rd" and "2027-01-03" are not. */
static bool is_numeric(nim_span word) {
    if (!nim_span_skip(&word, "-"))
        nim_span_skip(&word, "\u2212");
    bool digits = false;
    size_t points = 0;
    for (const char *c = word.start; c < word.end; c++) {
        digits |= nim_is_digit(*c);
        points += *c == '.';
        if (!nim_is_digit(*c) && !strchr(".+eE^_", *c))
            return false;
    }
    return digits && points < 2;
}

/* Tells "Week 3" and "Pile 1,Pile 2" from "3 5 x", which is a position with a slip in it. */
static bool is_heading(nim_span line) {
    size_t words = 0, numbers = 0;
    bool number_first = false;
    while (!nim_span_empty(line)) {
        nim_span word = nim_span_trim(nim_span_cut(&line, " \t,;\"'()[]|"));
        if (nim_span_empty(word))
            continue;
        numbers += is_numeric(word);
        if (words++ == 0)
            number_first = numbers;
    }
    return words > 0 && 2 * numbers + number_first <= words;
}

/* ",0,1,2" is the header that pandas writes over columns without names. */
static bool is_numbered_header(const nim_position *row, size_t indent) {
    for (size_t i = 0; i < row->count; i++)
        if (row->piles[i] != i)
            return false;
    return indent == 1;
}

static nim_status check_layout(nim_sheet *sheet, nim_span line, const nim_position *row,
                               size_t indent, nim_error *error) {
    if (!sheet->indent_known) {
        sheet->indent_known = true;
        sheet->indent = indent;
        if (sheet->columns.first)
            return NIM_OK;
        if (is_numbered_header(row, indent))
            return nim_reject_unnamed_column(1, error);
        return nim_header_check(nim_span_of(nim_text_string(&sheet->header)), line, row, error);
    }
    if (indent != sheet->indent)
        return NIM_REJECT(error,
                          "this row starts in another column than the first row does, so a pile "
                          "is missing or an index column is present. Write 0 for an empty pile, "
                          "or use --columns");
    return NIM_OK;
}

/* Whether the text from a '#' on is a cell and not a remark: a column called "#", or what a
 * spreadsheet leaves of a number, as in "#REF!", "#N/A" and "#####". */
static bool is_hash_cell(nim_span text) {
    nim_span word = nim_span_cut(&text, " ,;\t\"");
    bool hashes = true, shouts = true;
    for (const char *c = word.start; c < word.end; c++) {
        hashes &= *c == '#';
        shouts &= *c < 'a' || *c > 'z';
    }
    if (hashes)
        return word.end < text.end && *word.end != ' ';
    return shouts && (nim_span_has(word, '!') || nim_span_has(word, '?') ||
                      nim_span_has(word, '/') || nim_span_is(word, "#NV"));
}

static nim_span without_comment(nim_span line) {
    const char *mark = nim_span_empty(line) ? NULL : memchr(line.start, '#', nim_span_length(line));
    if (mark && (mark == line.start || mark[-1] == ' ' || mark[-1] == '\t') &&
        !is_hash_cell((nim_span){mark, line.end}))
        line.end = mark;
    return line;
}

static bool may_have_letters(nim_span line) {
    bool found = false;
    for (const char *c = line.start; c < line.end; c++)
        found |= *c >= 'A';
    return found;
}

/* A spreadsheet's last row, as in "Total,4,9": its label is in a column that we pass over. */
static bool sums_up(nim_span line) {
    nim_cells cells = nim_cells_of(line);
    for (nim_span cell; nim_cells_next(&cells, &cell);)
        if (!nim_span_empty(cell) && !nim_is_digit(*cell.start) && nim_names_a_total(cell))
            return true;
    return false;
}

/* When the very first row has text under a header, that is more likely a column than a slip. */
static void suggest_columns(nim_error *error) {
    if (error && !strstr(error->message, "--columns"))
        nim_error_suffix(
            error, ". If some columns are not piles, name those that are, as in --columns 2-4");
}

static nim_status keep_heading(nim_sheet *sheet, nim_span line, nim_error *error) {
    if (++sheet->headings > MAX_HEADINGS)
        return NIM_REJECT(error,
                          "no position in %d lines of text. If some columns hold names, "
                          "name those that hold piles, as in --columns 2-4",
                          MAX_HEADINGS);
    sheet->named = nim_header_columns(line);
    sheet->unchecked_width = nim_header_width(line);
    nim_text_clear(&sheet->header);
    nim_text_add_bytes(&sheet->header, line.start, nim_span_length(line));
    return nim_text_status(&sheet->header, error);
}

static nim_status read_line(nim_sheet *sheet, nim_span line, nim_position *position,
                            nim_error *error) {
    sheet->hopeless = true;
    if (nim_span_has(line, '\0'))
        return NIM_REJECT(error, "this is not UTF-8 text (it may be UTF-16, or a workbook). "
                                 "Save it as CSV in UTF-8");
    nim_span_skip(&line, "\xEF\xBB\xBF");
    line = without_comment(line);

    size_t indent;
    nim_columns columns = sheet->columns.first ? sheet->columns : sheet->named;
    nim_status status = nim_row_read(line, columns, position, &indent, error);
    if (status == NIM_BAD_INPUT) {
        position->count = 0;
        if (sheet->rows == 0 && !sheet->named.first && is_heading(line))
            return keep_heading(sheet, line, error);
        if (nim_span_is(line, nim_text_string(&sheet->header)))
            return NIM_OK; /* files joined end to end repeat their header */
        if (sheet->rows++ == 0 && sheet->headings && !columns.first)
            suggest_columns(error);
        sheet->hopeless = false;
    }
    if (status != NIM_OK || position->count == 0)
        return status;
    sheet->rows++;
    if (columns.first && may_have_letters(line) && sums_up(line)) {
        sheet->hopeless = false;
        return NIM_REJECT(error, "this looks like a row of totals, and not a position");
    }
    NIM_TRY(check_layout(sheet, line, position, indent, error));
    if (columns.first || indent + position->count != sheet->unchecked_width)
        return NIM_OK;
    sheet->unchecked_width = 0;
    return nim_header_check_strays(nim_span_of(nim_text_string(&sheet->header)), line, error);
}

nim_status nim_sheet_read(nim_sheet *sheet, nim_span line, nim_position *position,
                          nim_error *error) {
    sheet->line++;
    nim_status status = read_line(sheet, line, position, error);
    if (status != NIM_OK)
        position->count = 0;
    return status;
}

nim_status nim_sheet_finish(const nim_sheet *sheet, nim_error *error) {
    if (sheet->rows == 0 && sheet->headings > 0)
        return NIM_REJECT(error, "no position found, only text such as '%.60s' by line %zu",
                          nim_text_string(&sheet->header), sheet->line);
    return NIM_OK;
}

void nim_sheet_free(nim_sheet *sheet) {
    nim_text_free(&sheet->header);
}
