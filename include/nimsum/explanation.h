/* Explanations as data: steps, each a paragraph and perhaps a table, for any front end to draw. */
#ifndef NIMSUM_EXPLANATION_H
#define NIMSUM_EXPLANATION_H

#include <nimsum/solver.h>

NIM_BEGIN_API

enum {
    NIM_MAX_COLUMNS = 6
};

typedef enum {
    NIM_TOPIC_VALUES,  /* from pile sizes to the numbers that count, such as remainders */
    NIM_TOPIC_COLUMNS, /* those numbers in binary, and their sum */
    NIM_TOPIC_ENDING,  /* what misère play changes */
    NIM_TOPIC_MOVES,   /* how the winning moves are found */
    NIM_TOPIC_THEORY,  /* a theorem or a method, in words */
    NIM_TOPIC_VERDICT, /* the last step: who wins */
} nim_topic;

typedef enum {
    NIM_COLUMN_TEXT,
    NIM_COLUMN_NUMBER,
    NIM_COLUMN_BITS, /* one digit for each binary place, equally many in every row */
} nim_column_kind;

typedef struct {
    const char *heading;
    nim_column_kind kind;
} nim_column;

typedef enum {
    NIM_ROW_PLAIN,
    NIM_ROW_WINNING, /* holds a winning move */
    NIM_ROW_SUM,     /* stands under a line */
} nim_row_kind;

typedef struct {
    size_t pile; /* from 1; 0 if the row is not about one pile */
    nim_row_kind kind;
    size_t cell_count; /* columns past this are blank */
    char *cells[NIM_MAX_COLUMNS];
} nim_row;

typedef struct {
    nim_topic topic;
    const char *title;
    nim_text text;
    size_t column_count; /* 0 for a step without a table */
    nim_column columns[NIM_MAX_COLUMNS];
    size_t row_count, row_capacity;
    nim_row *rows;
} nim_step;

typedef struct {
    size_t count, capacity;
    nim_step *steps;
    bool failed; /* memory ran out while it was written */
} nim_explanation;

/* Replaces `explanation` with the reasons for this position's outcome. */
nim_status nim_explain(nim_solver *solver, const nim_position *position,
                       nim_explanation *explanation, nim_error *error);
void nim_explanation_free(nim_explanation *explanation);

/* Names for JSON and style sheets: "columns", "bits", "winning" and so on. */
const char *nim_topic_name(nim_topic topic);
const char *nim_column_kind_name(nim_column_kind kind);
const char *nim_row_kind_name(nim_row_kind kind);

NIM_END_API

#endif
