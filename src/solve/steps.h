/* Writing an explanation. Each call adds to the last step, or to its last row. A failed
 * allocation sets `failed` and ends all further writing, so a method need not check. */
#ifndef NIM_SOLVE_STEPS_H
#define NIM_SOLVE_STEPS_H

#include <nimsum/explanation.h>

/* Titles and headings are not copied: pass literals. */
void nim_add_step(nim_explanation *e, nim_topic topic, const char *title, const char *format, ...)
    NIM_PRINTF(4);
void nim_add_text(nim_explanation *e, const char *format, ...) NIM_PRINTF(2);
void nim_add_column(nim_explanation *e, const char *heading, nim_column_kind kind);

/* These two start a row, and fill its first cell. */
void nim_add_row(nim_explanation *e, nim_row_kind kind, const char *label);
void nim_add_pile_row(nim_explanation *e, size_t index, nim_row_kind kind);

/* A table shows this many of the first piles. */
size_t nim_piles_shown(const nim_position *position);
/* Starts one row for all the others, if there are any. */
bool nim_add_hidden_piles_row(nim_explanation *e, const nim_position *position);

void nim_add_cell(nim_explanation *e, const char *format, ...) NIM_PRINTF(2);
void nim_add_number(nim_explanation *e, uint64_t number);
void nim_add_bits(nim_explanation *e, uint64_t number, int width);
void nim_add_move(nim_explanation *e, const nim_rules *rules, const nim_move *move);

/* The binary digits of a number: at least one. */
int nim_binary_width(uint64_t number);

#endif
