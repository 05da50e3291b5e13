/* Reading a file of positions, a line at a time, as people and spreadsheets save it.
 *
 * Titles and a header may stand above the first position. The header tells which columns are
 * not piles. */
#ifndef NIM_RULES_SHEET_H
#define NIM_RULES_SHEET_H

#include "rules/row.h"

typedef struct {
    nim_columns columns; /* set this before the first line, if the user chose some */
    nim_columns named;   /* those that the header calls piles, if it has others too */
    size_t line;         /* the number of the line last read */
    size_t rows;         /* lines that were meant as positions */
    size_t headings;
    size_t unchecked_width; /* the header's, until a row has filled it */
    size_t indent; /* the first position's empty leading cells, which the rest must share */
    bool indent_known;
    bool hopeless; /* the last error spoils every later line too */
    nim_text header;
} nim_sheet;

/* Reads the next line. A line without a position leaves `position` with no piles. */
nim_status nim_sheet_read(nim_sheet *sheet, nim_span line, nim_position *position,
                          nim_error *error);
/* Call it after the last line: a file of headings alone is an error. */
nim_status nim_sheet_finish(const nim_sheet *sheet, nim_error *error);
void nim_sheet_free(nim_sheet *sheet);

#endif
