#include "cli/json.h"

json_t *cli_json_text(nim_text *text) {
    json_t *string = text->failed ? NULL : json_string(nim_text_string(text));
    nim_text_free(text);
    return string;
}

json_t *cli_json_append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

json_t *cli_json_number_if(bool known, uint64_t number) {
    return known && number <= NIM_MAX_STONES ? json_integer((json_int_t)number) : json_null();
}

json_t *cli_json_rules(const nim_rules *rules) {
    nim_text text = {0};
    nim_rules_format(rules, &text);
    return cli_json_text(&text);
}

json_t *cli_json_position(const nim_position *position) {
    json_t *piles = json_array();
    for (size_t i = 0; i < position->count; i++)
        piles = cli_json_append(piles, json_integer((json_int_t)position->piles[i]));
    return piles;
}

json_t *cli_json_move(const nim_move *move) {
    if (move->count == 0)
        return json_null();
    nim_text text = {0};
    nim_move_format(move, &text);
    return cli_json_text(&text);
}

json_t *cli_json_moves(const nim_move_list *moves) {
    json_t *list = json_array();
    for (size_t i = 0; i < moves->count; i++) {
        nim_move move;
        nim_move_list_get(moves, i, &move);
        list = cli_json_append(list, cli_json_move(&move));
    }
    return list;
}

static json_t *json_of_row(const nim_row *row) {
    json_t *cells = json_array();
    for (size_t c = 0; c < row->cell_count; c++)
        cells = cli_json_append(cells, json_string(row->cells[c]));
    return json_pack("{s:s, s:o, s:o}", "kind", nim_row_kind_name(row->kind), "pile",
                     row->pile ? json_integer((json_int_t)row->pile) : json_null(), "cells", cells);
}

static json_t *json_of_step(const nim_step *step) {
    json_t *columns = json_array(), *rows = json_array();
    for (const nim_column *c = step->columns; c < step->columns + step->column_count; c++)
        columns = cli_json_append(columns, json_pack("{s:s, s:s}", "heading", c->heading, "kind",
                                                     nim_column_kind_name(c->kind)));
    for (size_t r = 0; r < step->row_count; r++)
        rows = cli_json_append(rows, json_of_row(&step->rows[r]));
    return json_pack("{s:s, s:s, s:s, s:o, s:o}", "topic", nim_topic_name(step->topic), "title",
                     step->title, "text", nim_text_string(&step->text), "columns", columns, "rows",
                     rows);
}

json_t *cli_json_explanation(const nim_explanation *explanation) {
    json_t *steps = json_array();
    for (size_t i = 0; i < explanation->count; i++)
        steps = cli_json_append(steps, json_of_step(&explanation->steps[i]));
    return steps;
}
