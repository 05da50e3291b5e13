/* What a header row says about which columns hold piles. */
#ifndef NIM_RULES_HEADER_H
#define NIM_RULES_HEADER_H

#include "rules/row.h"

/* The columns called "pile 1", "pile 2" and so on, if they stand together among others; else {0}.
 */
nim_columns nim_header_columns(nim_span header);

/* Compares the first row, `line`, which was read as `row`, with the heading above it. A column of
 * numbers that may or may not be a pile is an error. */
nim_status nim_header_check(nim_span header, nim_span line, const nim_position *row,
                            nim_error *error);
size_t nim_header_width(nim_span header);
/* For a row of that width, under which the heading is unlikely to be a title: a column that stands
 * apart from a series, as the first does in "Question,A,B,C", is an error too. */
nim_status nim_header_check_strays(nim_span header, nim_span line, nim_error *error);
nim_status nim_reject_unnamed_column(size_t column, nim_error *error);

#endif
