/* The library's own additions to nim_move. */
#ifndef NIM_RULES_MOVE_H
#define NIM_RULES_MOVE_H

#include <nimsum/position.h>

#include "base/span.h"
#include "base/wide.h"

/* Puts the parts in pile order. */
void nim_move_order_parts(nim_move *move);
/* For qsort: the order of nim_rules_next_move, which is that of a dictionary. */
int nim_move_compare(const void *a, const void *b);
/* How many it takes in all. */
nim_wide nim_move_stones(const nim_move *move);
/* Reads a move from the middle of other text. */
nim_status nim_move_read(nim_move *move, nim_span text, nim_error *error);

#endif
