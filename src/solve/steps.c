#include "solve/steps.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"

enum {
    MAX_PILES_SHOWN = 24
};

static nim_step *last_step(nim_explanation *e) {
    return e->failed ? NULL : &e->steps[e->count - 1];
}

static void add_text(nim_explanation *e, const char *format, va_list arguments) {
    nim_step *step = last_step(e);
    if (!step)
        return;
    nim_text_vprintf(&step->text, format, arguments);
    e->failed = step->text.failed;
}

void nim_add_step(nim_explanation *e, nim_topic topic, const char *title, const char *format, ...) {
    if (e->failed || (e->failed = !NIM_RESERVE(e->steps, e->capacity, e->count + 1)))
        return;
    e->steps[e->count++] = (nim_step){.topic = topic, .title = title};
    va_list arguments;
    va_start(arguments, format);
    add_text(e, format, arguments);
    va_end(arguments);
}

void nim_add_text(nim_explanation *e, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(e, format, arguments);
    va_end(arguments);
}

void nim_add_column(nim_explanation *e, const char *heading, nim_column_kind kind) {
    nim_step *step = last_step(e);
    if (!step)
        return;
    assert(step->column_count < NIM_MAX_COLUMNS);
    step->columns[step->column_count++] = (nim_column){heading, kind};
}

static void start_row(nim_explanation *e, size_t pile, nim_row_kind kind) {
    nim_step *step = last_step(e);
    if (!step || (e->failed = !NIM_RESERVE(step->rows, step->row_capacity, step->row_count + 1)))
        return;
    step->rows[step->row_count++] = (nim_row){.pile = pile, .kind = kind};
}

/* The row takes over the text's memory. */
static void keep_cell(nim_explanation *e, nim_text *cell) {
    nim_step *step = last_step(e);
    if (!step || (e->failed = cell->failed)) {
        nim_text_free(cell);
        return;
    }
    nim_row *row = &step->rows[step->row_count - 1];
    assert(row->cell_count < step->column_count);
    row->cells[row->cell_count++] = cell->data;
}

void nim_add_cell(nim_explanation *e, const char *format, ...) {
    nim_text cell = {0};
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(&cell, format, arguments);
    va_end(arguments);
    keep_cell(e, &cell);
}

void nim_add_row(nim_explanation *e, nim_row_kind kind, const char *label) {
    start_row(e, 0, kind);
    nim_add_cell(e, "%s", label);
}

void nim_add_pile_row(nim_explanation *e, size_t index, nim_row_kind kind) {
    start_row(e, index + 1, kind);
    nim_add_cell(e, "%zu", index + 1);
}

size_t nim_piles_shown(const nim_position *position) {
    return position->count <= MAX_PILES_SHOWN ? position->count : MAX_PILES_SHOWN - 1;
}

bool nim_add_hidden_piles_row(nim_explanation *e, const nim_position *position) {
    size_t shown = nim_piles_shown(position);
    if (shown == position->count)
        return false;
    start_row(e, 0, NIM_ROW_PLAIN);
    nim_add_cell(e, "%zu to %zu", shown + 1, position->count);
    return true;
}

void nim_add_number(nim_explanation *e, uint64_t number) {
    nim_add_cell(e, "%" PRIu64, number);
}

void nim_add_bits(nim_explanation *e, uint64_t number, int width) {
    nim_text cell = {0};
    for (int place = width - 1; place >= 0; place--)
        nim_text_add(&cell, number >> place & 1 ? "1" : "0");
    keep_cell(e, &cell);
}

void nim_add_move(nim_explanation *e, const nim_rules *rules, const nim_move *move) {
    nim_text cell = {0};
    nim_rules_describe_move(rules, move, &cell);
    keep_cell(e, &cell);
}

int nim_binary_width(uint64_t number) {
    return 64 - __builtin_clzll(number | 1);
}

void nim_explanation_free(nim_explanation *explanation) {
    if (!explanation)
        return;
    for (size_t s = 0; s < explanation->count; s++) {
        nim_step *step = &explanation->steps[s];
        for (size_t r = 0; r < step->row_count; r++)
            for (size_t c = 0; c < step->rows[r].cell_count; c++)
                free(step->rows[r].cells[c]);
        free(step->rows);
        nim_text_free(&step->text);
    }
    free(explanation->steps);
    *explanation = (nim_explanation){0};
}
