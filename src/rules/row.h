/* Reading one line of cells as a position. */
#ifndef NIM_RULES_ROW_H
#define NIM_RULES_ROW_H

#include <nimsum/position.h>

#include "base/span.h"

/* The columns that hold piles, counted from 1. {0} means all of them. */
typedef struct {
    size_t first, last;
} nim_columns;

/* Replaces the piles of `position`; a blank row leaves none. `indent` receives the number of
 * empty cells before the first pile. */
nim_status nim_row_read(nim_span line, nim_columns columns, nim_position *position, size_t *indent,
                        nim_error *error);

#endif
