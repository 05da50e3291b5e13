/* A game as text. The last line is `end`, so a record that was cut short is known to be. */
#include <nimsum/game.h>

#include <inttypes.h>

#include "base/error.h"
#include "rules/move.h"

enum {
    VERSION = 1
};

void nim_game_format(const nim_game *game, nim_text *text) {
    nim_text_printf(text, "nimsum record %d\nrules ", VERSION);
    nim_rules_format(nim_game_rules(game), text);
    nim_text_add(text, "\nstart ");
    nim_position_format(nim_game_start(game), text);
    nim_text_printf(text, "\nfirst %s\nsecond %s\nseed %" PRIu64 "\n",
                    nim_game_player(game, NIM_FIRST), nim_game_player(game, NIM_SECOND),
                    nim_game_seed(game));
    for (size_t i = 0; i < nim_game_length(game); i++) {
        nim_move move;
        nim_game_move(game, i, &move);
        nim_text_add(text, "move ");
        nim_move_format(&move, text);
        nim_text_add(text, "\n");
    }
    nim_text_add(text, "end\n");
}

typedef struct {
    nim_span rest;
    size_t line;
    nim_rules *rules;
    nim_position start;
    nim_text players[2], value;
    nim_game *game;
} reader;

/* The next line that is neither blank nor a comment; empty at the end. */
static nim_span next_line(reader *r) {
    while (!nim_span_empty(r->rest)) {
        nim_span line = nim_span_cut(&r->rest, "\r\n");
        if (line.end < r->rest.end && *line.end == '\r')
            nim_span_skip(&r->rest, "\n");
        r->line++;
        line = nim_span_trim(line);
        if (!nim_span_empty(line) && *line.start != '#')
            return line;
    }
    return r->rest;
}

/* Reads the line `key VALUE`, and leaves the value in `value`. */
static nim_status read_field(reader *r, const char *key, nim_text *value, nim_error *error) {
    nim_span line = next_line(r), rest = line;
    if (nim_span_empty(line))
        return NIM_REJECT(error, "the record is cut short: its '%s' line is missing", key);
    if (!nim_span_is(nim_span_word(&rest), key))
        return NIM_REJECT(error, "expected a '%s' line, but found '%.*s'", key, NIM_QUOTE(line));
    rest = nim_span_trim(rest);
    nim_text_clear(value);
    nim_text_add_bytes(value, rest.start, nim_span_length(rest));
    return nim_text_status(value, error);
}

static nim_status read_version(reader *r, nim_error *error) {
    if (nim_span_has(r->rest, '\0'))
        return NIM_REJECT(error, "a record is UTF-8 text, and this is not");
    nim_span_skip(&r->rest, "\xEF\xBB\xBF");
    nim_span line = next_line(r);
    if (!nim_span_is(nim_span_word(&line), "nimsum") ||
        !nim_span_is(nim_span_word(&line), "record"))
        return NIM_REJECT(error, "this is not a record: one starts with 'nimsum record %d'",
                          VERSION);
    uint64_t version;
    NIM_TRY(nim_span_number(nim_span_trim(line), "the version", UINT64_MAX, &version, error));
    if (version != VERSION)
        return NIM_REJECT(error, "the record has version %" PRIu64 ", and this nimsum reads %d",
                          version, VERSION);
    return NIM_OK;
}

static nim_status read_heading(reader *r, nim_error *error) {
    NIM_TRY(read_field(r, "rules", &r->value, error));
    NIM_TRY(nim_rules_parse(&r->rules, nim_text_string(&r->value), error));
    NIM_TRY(read_field(r, "start", &r->value, error));
    NIM_TRY(nim_position_parse(&r->start, nim_text_string(&r->value), error));
    NIM_TRY(nim_rules_check_position(r->rules, &r->start, error));
    NIM_TRY(read_field(r, "first", &r->players[NIM_FIRST], error));
    NIM_TRY(read_field(r, "second", &r->players[NIM_SECOND], error));
    NIM_TRY(read_field(r, "seed", &r->value, error));
    uint64_t seed;
    NIM_TRY(nim_span_number(nim_span_of(nim_text_string(&r->value)), "the seed", UINT64_MAX, &seed,
                            error));
    NIM_TRY(nim_game_new(&r->game, r->rules, &r->start, seed, error));
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++)
        NIM_TRY(nim_game_set_player(r->game, seat, nim_text_string(&r->players[seat]), error));
    return NIM_OK;
}

static nim_status read_moves(reader *r, nim_error *error) {
    for (nim_span line; !nim_span_is(line = next_line(r), "end");) {
        if (nim_span_empty(line))
            return NIM_REJECT(error, "the record is cut short: its 'end' line is missing");
        nim_span rest = line;
        if (!nim_span_is(nim_span_word(&rest), "move"))
            return NIM_REJECT(error, "expected 'move' or 'end', but found '%.*s'", NIM_QUOTE(line));
        nim_move move;
        NIM_TRY(nim_move_read(&move, rest, error));
        NIM_TRY(nim_game_play(r->game, &move, error));
    }
    if (!nim_span_empty(next_line(r)))
        return NIM_REJECT(error, "there is more after the 'end' line");
    return NIM_OK;
}

nim_status nim_game_parse(nim_game **game, const char *text, size_t length, nim_error *error) {
    reader r = {.rest = {text, text + length}};
    nim_status status = read_version(&r, error);
    if (status == NIM_OK)
        status = read_heading(&r, error);
    if (status == NIM_OK)
        status = read_moves(&r, error);
    if (status == NIM_BAD_INPUT && r.line > 0)
        nim_error_prefix(error, "line %zu: ", r.line);
    if (status != NIM_OK) {
        nim_game_free(r.game);
        r.game = NULL;
    }
    *game = r.game;
    nim_rules_free(r.rules);
    nim_position_free(&r.start);
    nim_text_free(&r.players[NIM_FIRST]);
    nim_text_free(&r.players[NIM_SECOND]);
    nim_text_free(&r.value);
    return status;
}
