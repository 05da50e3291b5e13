#include "rules/cells.h"

static bool is_separator(char c) {
    return c == ' ' || c == ',' || c == ';' || c == '\t';
}

/* Removes `open` and `close` if they stand at the two ends, and nowhere between. */
static bool unwrap(nim_span *span, char open, char close) {
    if (nim_span_length(*span) < 2 || *span->start != open || span->end[-1] != close)
        return false;
    nim_span inside = {span->start + 1, span->end - 1};
    if (nim_span_has(inside, close))
        return false;
    *span = nim_span_trim(inside);
    return true;
}

/* A comma may be a decimal mark and a space may be padding, so the others outrank them. */
static char find_separator(nim_span line) {
    char found = ' ';
    bool quoted = false;
    for (const char *c = line.start; c < line.end; c++) {
        if (nim_is_digit(*c))
            continue;
        quoted ^= *c == '"';
        if (quoted)
            continue;
        if (*c == ';')
            return ';';
        if (*c == '\t' && (c == line.start || c[-1] != ','))
            found = '\t';
        else if (*c == ',' && found == ' ')
            found = ',';
    }
    return found;
}

nim_cells nim_cells_of(nim_span line) {
    while (!nim_span_empty(line) && is_separator(line.end[-1]))
        line.end--;
    nim_span bare = nim_span_trim(line);
    if (unwrap(&bare, '(', ')') || unwrap(&bare, '[', ']'))
        line = bare;
    return (nim_cells){line, find_separator(line)};
}

bool nim_cells_next(nim_cells *cells, nim_span *cell) {
    nim_span *rest = &cells->rest;
    if (cells->separator == ' ')
        *rest = nim_span_trim(*rest);
    if (nim_span_empty(*rest))
        return false;
    const char *end = rest->start;
    for (bool quoted = false; end < rest->end && (quoted || *end != cells->separator); end++)
        quoted ^= *end == '"';
    *cell = nim_span_trim((nim_span){rest->start, end});
    if (!unwrap(cell, '"', '"'))
        unwrap(cell, '\'', '\'');
    rest->start = end + (end < rest->end);
    return true;
}
