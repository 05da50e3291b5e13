#include "cli/csv.h"

#include <string.h>

#include "base/text.h"
#include "cli/output.h"

static bool begins_row(const nim_text *csv) {
    return csv->length == 0 || csv->data[csv->length - 1] == '\n';
}

static bool begins_formula(const char *text) {
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

static void add_escaped(nim_text *csv, const char *cell) {
    bool first = begins_row(csv);
    bool quoted = strpbrk(cell, ",;\"") || (first && !*cell);
    nim_text_printf(csv, "%s%s", first ? "" : ",", quoted ? "\"" : "");
    for (const char *c = cell; *c; c++) {
        /* Where the comma is the decimal mark, a spreadsheet begins a new cell at a semicolon. */
        if ((c == cell || c[-1] == ';') && begins_formula(c))
            nim_text_add(csv, "'");
        if (*c == '"')
            nim_text_add(csv, "\"");
        nim_text_add_bytes(csv, c, 1);
    }
    nim_text_add(csv, quoted ? "\"" : "");
}

void cli_csv_text(nim_text *csv, const char *cell) {
    nim_text plain = {0};
    cli_add_plain(&plain, cell);
    add_escaped(csv, nim_text_string(&plain));
    csv->failed |= plain.failed;
    nim_text_free(&plain);
}

void cli_csv_number(nim_text *csv, const char *format, ...) {
    nim_text_add(csv, begins_row(csv) ? "" : ",");
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(csv, format, arguments);
    va_end(arguments);
}

void cli_csv_end_row(nim_text *csv) {
    nim_text_add(csv, "\r\n");
}
