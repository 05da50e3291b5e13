#include "engine.h"

#include <string.h>

#include "advice.h"
#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "draft.h"
#include "json.h"
#include "link.h"
#include "practice.h"
#include "view.h"

typedef struct {
    char *rest; /* the arguments not yet read */
    web_state state;
    nim_text *json;
} call;

/* The next argument; empty if there is none. */
static const char *next_text(call *c) {
    char *text = c->rest;
    c->rest += strcspn(text, "\t");
    if (*c->rest)
        *c->rest++ = '\0';
    return text;
}

/* An empty argument is 0. */
static nim_status next_number(call *c, const char *what, uint64_t most, uint64_t *number,
                              nim_error *error) {
    nim_span text = nim_span_trim(nim_span_of(next_text(c)));
    *number = 0;
    return nim_span_empty(text) ? NIM_OK : nim_span_number(text, what, most, number, error);
}

static nim_status list(call *c, nim_error *error) {
    return web_write_catalog(c->json, error);
}

static nim_status play(call *c, nim_error *error) {
    return web_play(c->state.game, next_text(c), error);
}

static nim_status undo(call *c, nim_error *error) {
    return web_undo(&c->state, error);
}

static nim_status redo(call *c, nim_error *error) {
    return web_redo(&c->state, error);
}

static nim_status inspect(call *c, nim_error *error) {
    uint64_t length;
    NIM_TRY(next_number(c, "a move's number", WEB_MAX_MOVES, &length, error));
    c->state.mode = WEB_REVIEW;
    return web_go_to(c->state.game, (size_t)length, error);
}

static nim_status resume(call *c, nim_error *error) {
    c->state.mode = WEB_PLAY;
    return web_go_to(c->state.game, SIZE_MAX, error);
}

static nim_status seat(call *c, nim_error *error) {
    uint64_t number;
    NIM_TRY(next_number(c, "a seat", NIM_SECOND, &number, error));
    return web_seat(c->state.game, (nim_seat)number, next_text(c), error);
}

static nim_status toggle(call *c, nim_error *error) {
    (void)error;
    c->state.explain = !c->state.explain;
    return NIM_OK;
}

static nim_status again(call *c, nim_error *error) {
    uint64_t seed;
    NIM_TRY(next_number(c, "the seed", UINT64_MAX, &seed, error));
    c->state.mode = WEB_PLAY;
    return web_restart(&c->state, nim_game_start(c->state.game), seed, error);
}

static nim_status puzzle(call *c, nim_error *error) {
    uint64_t seed;
    NIM_TRY(next_number(c, "the seed", UINT64_MAX, &seed, error));
    return web_next_puzzle(&c->state, seed, error);
}

static nim_status read_draft(const char *text, const nim_position *position, nim_move *draft,
                             nim_error *error) {
    draft->count = 0;
    if (*text)
        NIM_TRY(nim_move_parse(draft, text, error));
    for (size_t i = 0; i < draft->count; i++)
        if (draft->parts[i].index >= position->count)
            return NIM_REJECT(error, "there is no pile %zu", draft->parts[i].index + 1);
    return NIM_OK;
}

/* The stones that would add a pile to the draft, each as [pile, stone]. */
static void write_joins(const web_board *board, const nim_move *draft, nim_text *json) {
    json_open(json, "joins", "[");
    bool has_room = draft->count < nim_rules_traits(board->rules).max_parts;
    for (size_t i = 0; has_room && i < board->position->count; i++) {
        nim_size pile = board->position->piles[i];
        for (nim_size stone = 0; pile <= WEB_MAX_DRAWN && stone < pile; stone++) {
            if (!web_draft_joins(board, i, stone, draft))
                continue;
            json_open(json, NULL, "[");
            json_count(json, NULL, i);
            json_count(json, NULL, (size_t)stone);
            json_close(json, "]");
        }
    }
    json_close(json, "]");
}

static nim_status pick(call *c, nim_error *error) {
    web_board board = web_board_of(nim_game_rules(c->state.game), nim_game_position(c->state.game));
    nim_move draft;
    NIM_TRY(read_draft(next_text(c), board.position, &draft, error));
    const char *gesture = next_text(c);
    uint64_t index, number, left;
    NIM_TRY(next_number(c, "a pile's index", board.position->count - 1, &index, error));
    NIM_TRY(next_number(c, "a take", NIM_MAX_STONES, &number, error));
    NIM_TRY(next_number(c, "the place to split", NIM_MAX_STONES, &left, error));
    if (strcmp(gesture, "stone") == 0)
        NIM_TRY(web_draft_stone(&board, (size_t)index, number, &draft, error));
    else if (strcmp(gesture, "gap") == 0)
        NIM_TRY(web_draft_gap(&board, (size_t)index, number, &draft, error));
    else
        web_draft_type(&board, (nim_part){(size_t)index, number, left}, &draft);
    web_draft_write(&board, "move", &draft, c->json);
    write_joins(&board, &draft, c->json);
    return NIM_OK;
}

static nim_status choose(call *c, nim_error *error) {
    return web_write_choice(&c->state, c->json, error);
}

static nim_status outcome(call *c, nim_error *error) {
    return web_write_outcome(&c->state, c->json, error);
}

static nim_status hint(call *c, nim_error *error) {
    return web_write_hint(&c->state, c->json, error);
}

static nim_status explain(call *c, nim_error *error) {
    return web_write_explanation(&c->state, c->json, error);
}

static nim_status review(call *c, nim_error *error) {
    NIM_TRY(web_go_to(c->state.game, SIZE_MAX, error));
    return web_write_review(&c->state, c->json, error);
}

typedef struct {
    const char *name;
    nim_status (*run)(call *c, nim_error *error);
    bool gives_view; /* its reply is the state that it leaves */
} command;

static const command commands[] = {
    {"open", NULL, true},      {"play", play, true},        {"undo", undo, true},
    {"redo", redo, true},      {"inspect", inspect, true},  {"resume", resume, true},
    {"seat", seat, true},      {"toggle", toggle, true},    {"again", again, true},
    {"puzzle", puzzle, true},  {"list", list, false},       {"pick", pick, false},
    {"choose", choose, false}, {"hint", hint, false},       {"explain", explain, false},
    {"review", review, false}, {"outcome", outcome, false},
};

static nim_status answer(call *c, nim_error *error) {
    const char *name = next_text(c), *link = next_text(c);
    const command *found = commands;
    while (strcmp(found->name, name) != 0)
        if (++found == commands + NIM_LENGTH(commands))
            return NIM_REJECT(error, "unknown command '%.60s'", name);
    uint64_t seed = 0;
    if (!found->run)
        NIM_TRY(next_number(c, "the seed", UINT64_MAX, &seed, error));
    NIM_TRY(web_link_parse(&c->state, link, strlen(link), seed, error));
    json_open(c->json, NULL, "{");
    if (found->run)
        NIM_TRY(found->run(c, error));
    if (found->gives_view)
        NIM_TRY(web_write_view(&c->state, c->json, error));
    json_close(c->json, "}");
    return nim_text_status(c->json, error);
}

const char *web_call(char *request) {
    static nim_text reply;
    nim_text_clear(&reply);
    call c = {.rest = request, .json = &reply};
    nim_error error;
    if (answer(&c, &error) != NIM_OK) {
        nim_text_clear(&reply);
        json_open(&reply, NULL, "{");
        json_string(&reply, "error", error.message);
        json_close(&reply, "}");
    }
    web_state_free(&c.state);
    return reply.failed ? "{\"error\":\"out of memory\"}" : reply.data;
}
