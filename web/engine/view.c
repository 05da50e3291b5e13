#include "view.h"

#include <string.h>

#include "base/error.h"
#include "base/span.h"
#include "draft.h"
#include "json.h"
#include "link.h"

enum {
    MAX_STONES_DRAWN = 600 /* in all; a position with more is shown as numbers */
};

/* What the form's fields for the take set and the ending hold for these rules. */
static void write_form_rules(const nim_rules *rules, nim_text *json) {
    nim_text text = {0}, take = {0};
    nim_rules_format(rules, &text);
    json->failed |= text.failed;
    nim_span rest = nim_span_of(nim_text_string(&text));
    if (nim_span_skip(&rest, "take=")) {
        nim_span set = nim_span_word(&rest);
        nim_text_add_bytes(&take, set.start, nim_span_length(set));
    }
    json_take(json, "take", &take);
    json_bool(json, "misere", nim_rules_misere(rules));
    nim_text_free(&text);
}

static nim_status write_preset(const nim_preset *preset, nim_text *json, nim_error *error) {
    nim_rules *rules;
    NIM_TRY(nim_rules_parse(&rules, preset->rules, error));
    json_open(json, NULL, "{");
    json_string(json, "name", preset->name);
    json_string(json, "start", preset->start);
    write_form_rules(rules, json);
    json_close(json, "}");
    nim_rules_free(rules);
    return NIM_OK;
}

static void write_strategy(const nim_strategy *strategy, nim_text *json) {
    json_open(json, NULL, "{");
    json_string(json, "name", strategy->name);
    json_string(json, "summary", strategy->summary);
    json_bool(json, "person", strategy->is_person);
    json_open(json, "options", "[");
    for (size_t i = 0; i < NIM_MAX_OPTIONS && strategy->options[i].name; i++) {
        json_open(json, NULL, "{");
        json_string(json, "name", strategy->options[i].name);
        json_string(json, "help", strategy->options[i].help);
        json_exact(json, "initial", strategy->options[i].initial);
        json_close(json, "}");
    }
    json_close(json, "]");
    json_close(json, "}");
}

nim_status web_write_catalog(nim_text *json, nim_error *error) {
    json_open(json, "games", "[");
    for (size_t i = 0; nim_preset_at(i); i++)
        NIM_TRY(write_preset(nim_preset_at(i), json, error));
    json_close(json, "]");
    json_open(json, "strategies", "[");
    for (size_t i = 0; nim_strategy_at(i); i++)
        write_strategy(nim_strategy_at(i), json);
    json_close(json, "]");
    return NIM_OK;
}

/* The named game that is most like this one: in its moves, then its ending, then its piles. */
static const nim_preset *nearest_preset(const char *rules, const char *start, bool *same_rules) {
    size_t moves_length = (size_t)(strrchr(rules, ' ') - rules) + 1;
    const nim_preset *nearest = NULL, *preset;
    int best = -1;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        int likeness = 2 * !strcmp(preset->rules, rules) + !strcmp(preset->start, start);
        if (strncmp(preset->rules, rules, moves_length) == 0 && likeness > best) {
            nearest = preset;
            best = likeness;
        }
    }
    *same_rules = best >= 2;
    return nearest;
}

/* What --game would say: "0.34" for "octal=0.34", and "moore:3" for "moore=3". */
static void add_game_name(const char *rules, nim_text *name) {
    nim_span rest = nim_span_of(rules), key = nim_span_cut(&rest, "=");
    if (nim_span_is(key, "take")) {
        nim_text_add(name, nim_preset_at(0)->name);
        return;
    }
    if (!nim_span_is(key, "octal"))
        nim_text_printf(name, "%.*s:", NIM_QUOTE(key));
    nim_span value = nim_span_word(&rest);
    nim_text_add_bytes(name, value.start, nim_span_length(value));
}

/* The fields of the form that would start this game again. */
static void write_setup(const nim_game *game, nim_text *json) {
    nim_text rules = {0}, start = {0}, name = {0};
    nim_rules_format(nim_game_rules(game), &rules);
    nim_position_format(nim_game_start(game), &start);
    json->failed |= rules.failed;
    bool same_rules = false;
    const nim_preset *preset =
        rules.failed ? NULL : nearest_preset(rules.data, nim_text_string(&start), &same_rules);
    if (preset)
        nim_text_add(&name, preset->name);
    else
        add_game_name(nim_text_string(&rules), &name);
    json_open(json, "setup", "{");
    json_take(json, "game", &name);
    json_bool(json, "named", same_rules);
    write_form_rules(nim_game_rules(game), json);
    json_take(json, "piles", &start);
    json_close(json, "}");
    nim_text_free(&rules);
}

/* Whether any pile small enough to draw is drawn. */
static bool has_room(const nim_position *position) {
    nim_size stones = 0;
    for (size_t i = 0; i < position->count; i++)
        stones += position->piles[i] <= WEB_MAX_DRAWN ? position->piles[i] : 0;
    return stones <= MAX_STONES_DRAWN;
}

/* What pointing at a stone or a gap would do, in words, or null. */
static void write_choice(const web_board *board, nim_status status, const nim_move *draft,
                         nim_text *json) {
    if (status != NIM_OK) {
        json_null(json, NULL);
        return;
    }
    nim_text words = {0};
    web_draft_describe(board, draft, &words);
    json_take(json, NULL, &words);
}

static void write_pile(const web_board *board, size_t index, bool room, nim_text *json) {
    nim_size size = board->position->piles[index];
    bool drawn = size == 0 || (room && size <= WEB_MAX_DRAWN);
    json_open(json, NULL, "{");
    json_exact(json, "size", size);
    json_bool(json, "drawn", drawn);
    json_open(json, "stones", "[");
    for (nim_size stone = 0; drawn && stone < size; stone++) {
        nim_move draft = {0};
        write_choice(board, web_draft_stone(board, index, stone, &draft, NULL), &draft, json);
    }
    json_close(json, "]");
    json_open(json, "gaps", "[");
    for (nim_size left = 1; drawn && board->cuts && board->takes && left < size; left++) {
        nim_move draft;
        write_choice(board, web_draft_gap(board, index, left, &draft, NULL), &draft, json);
    }
    json_close(json, "]");
    json_close(json, "}");
}

static void write_board(const nim_game *game, nim_text *json) {
    web_board board = web_board_of(nim_game_rules(game), nim_game_position(game));
    nim_traits traits = nim_rules_traits(board.rules);
    json_open(json, "shape", "{");
    json_bool(json, "runs", board.runs);
    json_bool(json, "takes", board.takes);
    json_bool(json, "splits", traits.splits);
    json_bool(json, "descends", traits.descends);
    json_bool(json, "several", traits.max_parts > 1);
    json_close(json, "}");

    nim_size widest = 1;
    const nim_position *start = nim_game_start(game);
    for (size_t i = 0; i < start->count; i++)
        if (start->piles[i] > widest && start->piles[i] <= WEB_MAX_DRAWN)
            widest = start->piles[i];
    json_count(json, "widest", (size_t)widest);

    bool room = has_room(board.position);
    json_open(json, "piles", "[");
    for (size_t i = 0; i < board.position->count; i++)
        write_pile(&board, i, room, json);
    json_close(json, "]");
}

/* The last two moves, each on the board that it was made on. */
static nim_status write_recent(const nim_game *game, nim_text *json, nim_error *error) {
    nim_position before = {0};
    NIM_TRY(nim_position_assign(&before, nim_game_position(game), error));
    web_board board = web_board_of(nim_game_rules(game), &before);
    json_open(json, "recent", "[");
    for (size_t back = 1; back <= 2 && back <= nim_game_length(game); back++) {
        nim_move move;
        nim_game_move(game, nim_game_length(game) - back, &move);
        nim_rules_revert(board.rules, &before, &move);
        web_draft_write(&board, NULL, &move, json);
    }
    json_close(json, "]");
    nim_position_free(&before);
    return NIM_OK;
}

static void write_players(const nim_game *game, nim_text *json) {
    json_open(json, "players", "[");
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
        json_open(json, NULL, "{");
        json_string(json, "spec", nim_game_player(game, seat));
        json_string(json, "name", nim_strategy_find(nim_game_player(game, seat))->name);
        json_bool(json, "person", web_is_person(game, seat));
        json_close(json, "}");
    }
    json_close(json, "]");
    json_count(json, "turn", nim_game_to_move(game));
    if (nim_game_over(game))
        json_count(json, "winner", nim_game_winner(game));
    else
        json_null(json, "winner");
}

nim_status web_write_view(const web_state *state, nim_text *json, nim_error *error) {
    const nim_game *game = state->game;
    nim_text text = {0};
    web_link_format(state, &text);
    json_take(json, "link", &text);
    nim_rules_describe(nim_game_rules(game), &text);
    json_take(json, "rules", &text);
    json_string(json, "mode", web_mode_name(state->mode));
    json_count(json, "level", state->level);
    json_bool(json, "explain", state->explain);
    json_count(json, "played", nim_game_length(game));
    json_bool(json, "canUndo", web_can_undo(state));
    json_bool(json, "canRedo", nim_game_can_redo(game));
    write_setup(game, json);
    write_players(game, json);
    write_board(game, json);
    return write_recent(game, json, error);
}
