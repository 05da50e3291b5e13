#include "rules/row.h"

#include "base/error.h"
#include "rules/cells.h"

static nim_span take_digits(nim_span *rest) {
    nim_span digits = {rest->start, rest->start};
    while (digits.end < rest->end && nim_is_digit(*digits.end))
        digits.end++;
    rest->start = digits.end;
    return digits;
}

/* Whether it reads as 1,000 or 12.345.678 do: groups of three after a short first group. */
static bool has_thousands_marks(nim_span cell) {
    nim_span first = take_digits(&cell);
    if (nim_span_empty(first) || nim_span_length(first) > 3 || *first.start == '0' ||
        nim_span_empty(cell))
        return false;
    while (nim_span_skip(&cell, ",") || nim_span_skip(&cell, "."))
        if (nim_span_length(take_digits(&cell)) != 3)
            return false;
    return nim_span_empty(cell);
}

static nim_status reject_thousands(nim_span text, nim_error *error) {
    return NIM_REJECT(error,
                      "'%.*s' is ambiguous: it may hold a thousands separator. "
                      "Write each pile in plain digits",
                      NIM_QUOTE(text));
}

/* The parts of "12.50e+01". */
typedef struct {
    nim_span whole, fraction;
    uint64_t exponent;
} decimal;

static bool read_decimal(nim_span text, decimal *number) {
    nim_span_skip(&text, "+");
    *number = (decimal){.whole = take_digits(&text), .fraction = {text.start, text.start}};
    if (nim_span_skip(&text, ".") || nim_span_skip(&text, ","))
        number->fraction = take_digits(&text);
    if (nim_span_skip(&text, "e")) {
        nim_span_skip(&text, "+");
        if (nim_span_number(take_digits(&text), "", 9999, &number->exponent, NULL) != NIM_OK)
            return false;
    }
    return !nim_span_empty(number->whole) && nim_span_empty(text);
}

/* Such a number went through a double, which is exact only to 2^53, and may have been rounded when
 * it was printed. So it counts only if it is short, and every digit of it is spelled out. */
static nim_status read_floating(nim_span cell, decimal number, nim_size *pile, nim_error *error) {
    if (number.exponent > nim_span_length(number.fraction) ||
        nim_span_length(number.whole) + number.exponent > 15)
        return NIM_REJECT(error,
                          "'%.*s' is a floating-point number, which may have lost digits. Write "
                          "the whole number in full",
                          NIM_QUOTE(cell));
    NIM_TRY(nim_span_number(number.whole, "a pile", NIM_MAX_STONES, pile, error));
    for (; number.exponent > 0; number.exponent--)
        *pile = *pile * 10 + (nim_size)(*number.fraction.start++ - '0');
    while (nim_span_skip(&number.fraction, "0")) {
    }
    if (!nim_span_empty(number.fraction))
        return NIM_REJECT(error, "a pile must be a whole number, but '%.*s' has a fraction",
                          NIM_QUOTE(cell));
    return NIM_OK;
}

/* Reads "3", and what spreadsheets and NumPy make of it: "3.0", "3,00", "+3", "3.000e+00". */
static nim_status read_pile(nim_span cell, nim_size *pile, nim_error *error) {
    decimal number;
    bool sound = read_decimal(cell, &number);
    if (sound && number.whole.end == cell.end)
        return nim_span_number(number.whole, "a pile", NIM_MAX_STONES, pile, error);
    if (has_thousands_marks(cell))
        return reject_thousands(cell, error);
    if (sound)
        return read_floating(cell, number, pile, error);
    if (!nim_span_empty(number.whole) && nim_span_has(cell, ' '))
        return NIM_REJECT(error,
                          "'%.*s' is not one number: use one kind of separator between piles, "
                          "and none within them",
                          NIM_QUOTE(cell));
    return nim_span_number(cell, "a pile", NIM_MAX_STONES, pile, error);
}

/* Nobody writes a pile as 050, so "1,050" and "1 050" are one number cut in two. */
static bool continues_a_number(nim_span previous, nim_span cell, char separator) {
    return (separator == ',' || separator == ' ') && nim_span_length(cell) == 3 &&
           *cell.start == '0' && cell.start == previous.end + 1 && nim_span_length(previous) <= 3 &&
           *previous.start != '0';
}

/* In "1. 3 5 7" the first number counts the lines. NumPy's "1. 3. 5." has a point after each. */
static bool numbers_a_list(nim_span first, nim_span second) {
    return first.end[-1] == '.' && !nim_span_has(second, '.');
}

static nim_status add_pile(nim_position *position, nim_span cell, nim_error *error) {
    nim_size pile = 0;
    NIM_TRY(read_pile(cell, &pile, error));
    if (position->count == NIM_MAX_PILES)
        return NIM_REJECT(error, "too many piles: a position holds at most %d", NIM_MAX_PILES);
    return nim_position_add(position, pile, error);
}

/* Whether `cell` is the last one that is wanted and not empty. */
static bool is_last(nim_cells cells, size_t column, nim_columns columns) {
    for (nim_span cell; column++ != columns.last && nim_cells_next(&cells, &cell);)
        if (!nim_span_empty(cell))
            return false;
    return true;
}

static nim_status read_cells(nim_span line, nim_columns columns, bool nested,
                             nim_position *position, size_t *indent, nim_error *error) {
    nim_cells cells = nim_cells_of(line);
    nim_span cell, previous = {0};
    size_t gap = 0;
    for (size_t column = 1; nim_cells_next(&cells, &cell); column++) {
        if (column < columns.first)
            continue;
        if (columns.last && column > columns.last)
            break;
        if (nim_span_empty(cell)) {
            if (!previous.start)
                ++*indent;
            else if (!gap)
                gap = column;
            continue;
        }
        if (gap)
            return NIM_REJECT(error, "column %zu is empty: write 0 for an empty pile", gap);
        /* A lone cell may hold the whole position, as "3 5 7" does. */
        if (!previous.start && !nested && !has_thousands_marks(cell) &&
            is_last(cells, column, columns))
            return read_cells(cell, (nim_columns){0}, true, position, indent, error);
        if (previous.start && continues_a_number(previous, cell, cells.separator))
            return reject_thousands((nim_span){previous.start, cell.end}, error);
        if (previous.start && position->count == 1 && numbers_a_list(previous, cell))
            return NIM_REJECT(error,
                              "'%.*s' may be the number of the line, and not a pile. Remove it, or "
                              "name the columns of piles, as in --columns 2-",
                              NIM_QUOTE(previous));
        NIM_TRY(add_pile(position, cell, error));
        previous = cell;
    }
    return NIM_OK;
}

nim_status nim_row_read(nim_span line, nim_columns columns, nim_position *position, size_t *indent,
                        nim_error *error) {
    position->count = *indent = 0;
    return read_cells(line, columns, false, position, indent, error);
}

nim_status nim_position_parse(nim_position *position, const char *text, nim_error *error) {
    nim_position read = {0};
    size_t indent;
    nim_status status =
        nim_row_read(nim_span_trim(nim_span_of(text)), (nim_columns){0}, &read, &indent, error);
    if (status == NIM_OK && read.count == 0)
        status = NIM_REJECT(error, "a position needs at least one pile, as in 3 5 7");
    if (status == NIM_OK && indent)
        status = NIM_REJECT(error, "the first pile is missing: write 0 for an empty pile");
    if (status != NIM_OK) {
        nim_position_free(&read);
        return status;
    }
    nim_position_free(position);
    *position = read;
    return NIM_OK;
}
