/* A link that the page writes starts with its version and ends with a checksum, so one that was cut
 * short or altered on its way is known to be. A link typed by hand has neither. */
#include "link.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/suggest.h"

enum {
    CURRENT_VERSION = 1
};

typedef enum {
    VERSION,
    RULES,
    GAME,
    TAKE,
    LAST,
    PILES,
    FIRST,
    SECOND,
    SEED,
    MOVES,
    AT,
    MODE,
    LEVEL,
    EXPLAIN,
    CHECK,
    FIELD_COUNT,
} field;

static const char *const keys[FIELD_COUNT] = {
    "v",    "rules", "game", "take", "last",  "piles",   "first", "second",
    "seed", "moves", "at",   "mode", "level", "explain", "check",
};

/* The decoded values. An empty one is absent. */
typedef struct {
    nim_text values[FIELD_COUNT];
} form;

static const char *value_of(const form *f, field name) {
    return f->values[name].length ? f->values[name].data : NULL;
}

static void free_form(form *f) {
    for (field name = 0; name < FIELD_COUNT; name++)
        nim_text_free(&f->values[name]);
}

/* FNV-1a, of the decoded values, since mail programs change what is escaped. */
static uint32_t checksum(const form *f) {
    uint32_t hash = 2166136261U;
    for (field name = 0; name < CHECK; name++) {
        const char *value = value_of(f, name);
        if (!value)
            continue;
        for (const char *c = keys[name]; *c; c++)
            hash = (hash ^ (unsigned char)*c) * 16777619U;
        for (const char *c = value; *c; c++)
            hash = (hash ^ (unsigned char)*c) * 16777619U;
    }
    return hash;
}

static nim_status decode(nim_span text, nim_text *value, nim_error *error) {
    for (const char *c = text.start; c < text.end; c++) {
        char byte = *c;
        if (byte == '+') {
            byte = ' ';
        } else if (byte == '%') {
            if (text.end - c < 3 || !isxdigit((unsigned char)c[1]) ||
                !isxdigit((unsigned char)c[2]))
                return NIM_REJECT(error, "a '%%' is not followed by two hexadecimal digits");
            byte = (char)strtol((const char[]){c[1], c[2], '\0'}, NULL, 16);
            c += 2;
        }
        if (byte == '\0')
            return NIM_REJECT(error, "a link is text, and this is not");
        nim_text_add_bytes(value, &byte, 1);
    }
    return nim_text_status(value, error);
}

static nim_status read_number(const form *f, field name, uint64_t most, uint64_t *number,
                              nim_error *error) {
    const char *value = value_of(f, name);
    return value ? nim_span_number(nim_span_of(value), keys[name], most, number, error) : NIM_OK;
}

static nim_status read_field(form *f, nim_span text, nim_error *error) {
    nim_suggestion suggestion = {.typed = nim_span_cut(&text, "=")};
    for (field name = 0; name < FIELD_COUNT; name++) {
        if (!nim_span_is(suggestion.typed, keys[name]))
            continue;
        if (value_of(f, name))
            return NIM_REJECT(error, "it gives '%s' twice", keys[name]);
        return decode(text, &f->values[name], error);
    }
    for (field name = 0; name < FIELD_COUNT; name++)
        nim_suggestion_consider(&suggestion, keys[name]);
    nim_suggestion_report(&suggestion, "field", "A link looks like #game=nim&piles=3,5,7", error);
    return NIM_BAD_INPUT;
}

/* A fault in the version or the checksum explains any other, so it is the one reported. */
static nim_status read_form(form *f, nim_span text, nim_error *error) {
    nim_status status = NIM_OK;
    nim_span_skip(&text, "#");
    while (!nim_span_empty(text)) {
        nim_span pair = nim_span_cut(&text, "&");
        nim_span_skip(&text, "amp;"); /* as a link is spelt in HTML */
        if (nim_span_empty(pair))
            continue;
        nim_status read = read_field(f, pair, status == NIM_OK ? error : NULL);
        if (status == NIM_OK)
            status = read;
    }
    if (status == NIM_NO_MEMORY)
        return status;
    uint64_t version = CURRENT_VERSION;
    NIM_TRY(read_number(f, VERSION, UINT64_MAX, &version, error));
    if (version != CURRENT_VERSION)
        return NIM_REJECT(error, "it has version %" PRIu64 ", and this page reads version %d",
                          version, CURRENT_VERSION);
    if (value_of(f, VERSION) && f->values[CHECK].length < 8)
        return NIM_REJECT(error, "its end is missing; copy the whole link and try again");
    if (!value_of(f, CHECK))
        return status;
    /* What follows the eight digits is the punctuation of the sentence that held the link. */
    char expected[9];
    snprintf(expected, sizeof expected, "%08" PRIx32, checksum(f));
    nim_span given = nim_span_of(value_of(f, CHECK));
    if (!nim_span_skip(&given, expected))
        return NIM_REJECT(error, "it has been changed since it was made; ask for it again");
    return status;
}

static nim_status read_rules(const form *f, nim_rules **rules, nim_position *start,
                             nim_error *error) {
    nim_setup setup = {.game = value_of(f, GAME), .take = value_of(f, TAKE)};
    const char *last = value_of(f, LAST), *piles = value_of(f, PILES);
    if (last) {
        setup.ending = nim_span_is(nim_span_of(last), "wins") ? NIM_LAST_WINS : NIM_LAST_LOSES;
        if (setup.ending == NIM_LAST_LOSES && !nim_span_is(nim_span_of(last), "loses"))
            return NIM_REJECT(error, "last is 'wins' or 'loses', not '%.60s'", last);
    }
    if (!value_of(f, RULES))
        NIM_TRY(nim_rules_new(rules, &setup, start, error));
    else if (setup.game || setup.take || last || !piles)
        return NIM_REJECT(error, "'rules' needs 'piles', and stands for 'game', 'take' and 'last'");
    else
        NIM_TRY(nim_rules_parse(rules, value_of(f, RULES), error));
    if (piles)
        NIM_TRY(nim_position_parse(start, piles, error));
    if (start->count > WEB_MAX_PILES)
        return NIM_REJECT(error, "a game on this page starts with at most %d piles, not %zu",
                          WEB_MAX_PILES, start->count);
    return NIM_OK;
}

static nim_status read_start(const form *f, nim_game **game, uint64_t seed, nim_error *error) {
    NIM_TRY(read_number(f, SEED, UINT64_MAX, &seed, error));
    nim_rules *rules = NULL;
    nim_position start = {0};
    nim_status status = read_rules(f, &rules, &start, error);
    if (status == NIM_OK)
        status = nim_game_new(game, rules, &start, seed, error);
    nim_rules_free(rules);
    nim_position_free(&start);
    return status;
}

/* As in the terminal, a seat that is not named goes to the person, or else to the computer. */
static nim_status read_players(const form *f, nim_game *game, nim_error *error) {
    const char *first = value_of(f, FIRST), *second = value_of(f, SECOND);
    if (first)
        NIM_TRY(web_seat(game, NIM_FIRST, first, error));
    if (!second && web_is_person(game, NIM_FIRST))
        second = "perfect";
    return second ? web_seat(game, NIM_SECOND, second, error) : NIM_OK;
}

static nim_status read_moves(form *f, nim_game *game, nim_error *error) {
    for (char *move = f->values[MOVES].data, *next; move; move = next) {
        if ((next = strchr(move, '/')))
            *next++ = '\0';
        nim_status status = web_play(game, move, error);
        if (status != NIM_OK) {
            nim_error_prefix(error, "move %zu: ", nim_game_length(game) + 1);
            return status;
        }
    }
    uint64_t at = nim_game_length(game);
    NIM_TRY(read_number(f, AT, at, &at, error));
    return web_go_to(game, (size_t)at, error);
}

static nim_status read_switch(const form *f, field name, bool *on, nim_error *error) {
    static const char *const words[] = {"0", "1", "no", "yes", "false", "true", "off", "on"};
    const char *value = value_of(f, name);
    for (size_t i = 0; i < NIM_LENGTH(words); i++) {
        *on = i % 2;
        if (!value || nim_span_is(nim_span_of(value), words[i]))
            return NIM_OK;
    }
    return NIM_REJECT(error, "%s is 1 or 0, not '%.60s'", keys[name], value);
}

static nim_status read_mode(const form *f, web_state *state, nim_error *error) {
    const char *mode = value_of(f, MODE);
    if (mode && nim_span_is(nim_span_of(mode), "practise")) /* as on the page's button */
        mode = web_mode_name(WEB_PRACTICE);
    while (mode && !nim_span_is(nim_span_of(mode), web_mode_name(state->mode)))
        if (!web_mode_name(++state->mode))
            return NIM_REJECT(error, "mode is 'play', 'review' or 'practice', not '%.60s'", mode);
    uint64_t level = 1;
    NIM_TRY(read_number(f, LEVEL, WEB_MAX_LEVEL, &level, error));
    state->level = level ? (unsigned)level : 1;
    return read_switch(f, EXPLAIN, &state->explain, error);
}

static nim_status read_state(form *f, web_state *state, uint64_t seed, nim_error *error) {
    NIM_TRY(read_mode(f, state, error));
    if (state->mode == WEB_PRACTICE && strchr(nim_text_string(&f->values[MOVES]), '/'))
        return NIM_REJECT(error, "a practice position takes one move");
    NIM_TRY(read_start(f, &state->game, seed, error));
    NIM_TRY(read_players(f, state->game, error));
    return read_moves(f, state->game, error);
}

nim_status web_link_parse(web_state *state, const char *text, size_t length, uint64_t seed,
                          nim_error *error) {
    *state = (web_state){0};
    if (length > WEB_MAX_LINK)
        return NIM_REJECT(error, "a link is at most %d characters long", WEB_MAX_LINK);
    form f = {0};
    nim_status status = read_form(&f, (nim_span){text, text + length}, error);
    if (status == NIM_OK)
        status = read_state(&f, state, seed, error);
    if (status != NIM_OK)
        web_state_free(state);
    free_form(&f);
    return status;
}

static void fill_moves(form *f, const nim_game *game) {
    nim_game *whole;
    if (nim_game_clone(&whole, game, NULL) != NIM_OK || web_go_to(whole, SIZE_MAX, NULL) != NIM_OK)
        f->values[MOVES].failed = true;
    for (size_t i = 0; !f->values[MOVES].failed && i < nim_game_length(whole); i++) {
        nim_move move;
        nim_game_move(whole, i, &move);
        nim_text_add(&f->values[MOVES], i ? "/" : "");
        nim_move_format(&move, &f->values[MOVES]);
    }
    nim_game_free(whole);
    if (nim_game_can_redo(game))
        nim_text_add_number(&f->values[AT], nim_game_length(game));
}

static void fill_form(form *f, const web_state *state) {
    const nim_game *game = state->game;
    nim_text_add_number(&f->values[VERSION], CURRENT_VERSION);
    nim_rules_format(nim_game_rules(game), &f->values[RULES]);
    nim_position_format(nim_game_start(game), &f->values[PILES]);
    nim_text_add(&f->values[FIRST], nim_game_player(game, NIM_FIRST));
    nim_text_add(&f->values[SECOND], nim_game_player(game, NIM_SECOND));
    nim_text_add_number(&f->values[SEED], nim_game_seed(game));
    fill_moves(f, game);
    if (state->mode != WEB_PLAY)
        nim_text_add(&f->values[MODE], web_mode_name(state->mode));
    if (state->mode == WEB_PRACTICE)
        nim_text_add_number(&f->values[LEVEL], state->level);
    if (state->explain)
        nim_text_add(&f->values[EXPLAIN], "1");
    nim_text_printf(&f->values[CHECK], "%08" PRIx32, checksum(f));
}

static void encode(const char *value, nim_text *text) {
    for (const char *c = value; *c; c++) {
        if (*c == ' ')
            nim_text_add(text, "+");
        else if (isalnum((unsigned char)*c) || strchr("-.,:=/", *c))
            nim_text_add_bytes(text, c, 1);
        else
            nim_text_printf(text, "%%%02X", (unsigned char)*c);
    }
}

void web_link_format(const web_state *state, nim_text *text) {
    form f = {0};
    fill_form(&f, state);
    for (field name = 0; name < FIELD_COUNT; name++) {
        text->failed |= f.values[name].failed;
        if (value_of(&f, name)) {
            nim_text_add(text, name == VERSION ? "" : "&");
            nim_text_add(text, keys[name]);
            nim_text_add(text, "=");
            encode(value_of(&f, name), text);
        }
    }
    free_form(&f);
}
