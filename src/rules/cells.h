/* Cutting one line into cells, whichever separator its writer used. */
#ifndef NIM_RULES_CELLS_H
#define NIM_RULES_CELLS_H

#include "base/span.h"

typedef struct {
    nim_span rest;
    char separator; /* ';', tab, ',' or ' ' */
} nim_cells;

/* Drops trailing separators and enclosing brackets, and finds the separator. */
nim_cells nim_cells_of(nim_span line);
/* The next cell, without its quotes and outer spaces. False at the end of the line. */
bool nim_cells_next(nim_cells *cells, nim_span *cell);

#endif
