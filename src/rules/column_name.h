/* What the name at the head of a column suggests about the numbers below it. */
#ifndef NIM_RULES_COLUMN_NAME_H
#define NIM_RULES_COLUMN_NAME_H

#include "base/span.h"

/* "pile", "Heap 2" or "first_pile". `number` is that at its end, or 0. */
bool nim_read_pile_name(nim_span name, uint64_t *number);
/* A column that numbers or counts something: "#", "Student ID", "n_piles", "nim sum". */
bool nim_names_a_label(nim_span name);
/* "Question", "Exercise" and their like, with no other word. These also begin titles. */
bool nim_names_an_exercise(nim_span name);
/* Whether the second goes on from the first: "A" and "B", "p1" and "p2", "size" and "size.1". */
bool nim_names_a_series(nim_span first, nim_span second);
/* For a row's label: "Total", "Total stones", "Average". */
bool nim_names_a_total(nim_span cell);

#endif
