#include "advice.h"

#include <string.h>

#include <nimsum/explanation.h>

#include "base/error.h"
#include "draft.h"
#include "json.h"

static nim_solver *kept_solver;
static nim_player *kept_players[2];

nim_status web_solver(const web_state *state, nim_solver **solver, nim_error *error) {
    const nim_rules *rules = nim_game_rules(state->game);
    if (!kept_solver || !nim_rules_equal(nim_solver_rules(kept_solver), rules)) {
        nim_solver_free(kept_solver);
        kept_solver = NULL;
        NIM_TRY(nim_solver_new(&kept_solver, rules, NULL, error));
    }
    *solver = kept_solver;
    return NIM_OK;
}

static nim_status player_to_move(const nim_game *game, nim_player **player, nim_error *error) {
    nim_player **kept = &kept_players[nim_game_to_move(game)];
    const char *spec = nim_game_player(game, nim_game_to_move(game));
    if (!*kept || strcmp(nim_player_name(*kept), spec) != 0) {
        nim_player_free(*kept);
        NIM_TRY(nim_player_new(kept, spec, error));
    }
    *player = *kept;
    return nim_player_begin_game(*player, nim_game_rules(game), nim_game_seed(game), error);
}

static void write_move(const nim_game *game, const nim_position *position, const char *key,
                       const nim_move *move, nim_text *json) {
    web_board board = web_board_of(nim_game_rules(game), position);
    web_draft_write(&board, key, move, json);
}

nim_status web_write_choice(const web_state *state, nim_text *json, nim_error *error) {
    if (nim_game_over(state->game))
        return NIM_REJECT(error, "the game is over");
    nim_solver *solver;
    nim_player *player;
    nim_move move;
    NIM_TRY(web_solver(state, &solver, error));
    NIM_TRY(player_to_move(state->game, &player, error));
    nim_turn turn = nim_game_turn(state->game, solver);
    NIM_TRY(nim_player_choose(player, &turn, &move, error));
    write_move(state->game, turn.position, "move", &move, json);
    json_bool(json, "unsure", turn.unsure);
    return NIM_OK;
}

nim_status web_write_outcome(const web_state *state, nim_text *json, nim_error *error) {
    nim_solver *solver;
    nim_outcome outcome;
    NIM_TRY(web_solver(state, &solver, error));
    NIM_TRY(nim_solve_outcome(solver, nim_game_position(state->game), &outcome, error));
    json_string(json, "outcome", nim_outcome_name(outcome));
    return NIM_OK;
}

nim_status web_write_hint(const web_state *state, nim_text *json, nim_error *error) {
    nim_solver *solver;
    NIM_TRY(web_solver(state, &solver, error));
    const nim_position *position = nim_game_position(state->game);
    nim_answer answer = {0};
    nim_status status = nim_solve(solver, position, 0, &answer, error);
    if (status == NIM_OK) {
        nim_text distance = {0};
        if (answer.has_distance)
            nim_distance_format(answer.distance, &distance);
        json_string(json, "outcome", nim_outcome_name(answer.outcome));
        json_string(json, "reason", answer.reason.message);
        json_take(json, "distance", &distance);
        write_move(state->game, position, "move", &answer.best_move, json);
    }
    nim_answer_free(&answer);
    return status;
}

static void write_row(const nim_row *row, nim_text *json) {
    json_open(json, NULL, "{");
    if (row->pile)
        json_count(json, "pile", row->pile - 1);
    else
        json_null(json, "pile");
    json_string(json, "kind", nim_row_kind_name(row->kind));
    json_open(json, "cells", "[");
    for (size_t i = 0; i < row->cell_count; i++)
        json_string(json, NULL, row->cells[i] ? row->cells[i] : "");
    json_close(json, "]");
    json_close(json, "}");
}

static void write_step(const nim_step *step, nim_text *json) {
    json_open(json, NULL, "{");
    json_string(json, "topic", nim_topic_name(step->topic));
    json_string(json, "title", step->title);
    json_string(json, "text", nim_text_string(&step->text));
    json_open(json, "columns", "[");
    for (size_t i = 0; i < step->column_count; i++) {
        json_open(json, NULL, "{");
        json_string(json, "heading", step->columns[i].heading);
        json_string(json, "kind", nim_column_kind_name(step->columns[i].kind));
        json_close(json, "}");
    }
    json_close(json, "]");
    json_open(json, "rows", "[");
    for (size_t i = 0; i < step->row_count; i++)
        write_row(&step->rows[i], json);
    json_close(json, "]");
    json_close(json, "}");
}

nim_status web_write_explanation(const web_state *state, nim_text *json, nim_error *error) {
    nim_solver *solver;
    NIM_TRY(web_solver(state, &solver, error));
    nim_explanation explanation = {0};
    NIM_TRY(nim_explain(solver, nim_game_position(state->game), &explanation, error));
    json_open(json, "steps", "[");
    for (size_t i = 0; i < explanation.count; i++)
        write_step(&explanation.steps[i], json);
    json_close(json, "]");
    nim_explanation_free(&explanation);
    return NIM_OK;
}

typedef struct {
    const nim_game *game;
    nim_text *json;
} reviewer;

static const char *verdict_of(const nim_remark *remark) {
    if (remark->blunder)
        return "thrown";
    if (remark->result == NIM_WIN)
        return "kept";
    return remark->answer->outcome == NIM_LOSS ? "lost" : "unknown";
}

static void write_remark(void *context, const nim_remark *remark) {
    const reviewer *r = context;
    json_open(r->json, NULL, "{");
    json_count(r->json, "seat", remark->seat);
    json_string(r->json, "verdict", verdict_of(remark));
    write_move(r->game, remark->position, "move", remark->move, r->json);
    write_move(r->game, remark->position, "better",
               remark->blunder ? &remark->answer->best_move : &(nim_move){0}, r->json);
    json_close(r->json, "}");
}

nim_status web_write_review(const web_state *state, nim_text *json, nim_error *error) {
    nim_solver *solver;
    NIM_TRY(web_solver(state, &solver, error));
    json_open(json, "remarks", "[");
    reviewer r = {state->game, json};
    NIM_TRY(nim_game_review(state->game, solver, 0, write_remark, &r, error));
    json_close(json, "]");
    return NIM_OK;
}
