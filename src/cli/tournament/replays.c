/* The games that the page steps through. They are replayed and judged here, so that its script
 * needs to know no rules. */
#include <stdlib.h>

#include "base/error.h"
#include "base/span.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/show.h"
#include "cli/tournament/finished.h"

enum {
    MAX_STEPS = 20000, /* on the whole page, which keeps it to a few megabytes */
    WINNING_MOVES_SHOWN = 4,
};

typedef struct {
    const cli_tournament *t;
    size_t places[NIM_MAX_ENTRANTS]; /* each player's, in the standings */
    nim_game *game;
    nim_text move;
    json_t *steps;
} replayer;

static size_t gap_between_players(const replayer *r, const nim_result *game) {
    size_t a = r->places[game->players[NIM_FIRST]], b = r->places[game->players[NIM_SECOND]];
    return a > b ? a - b : b - a;
}

/* Where not all the games fit, those between neighbours in the standings do. */
static size_t widest_gap(const replayer *r) {
    const nim_results *samples = &r->t->scores.samples;
    size_t steps[NIM_MAX_ENTRANTS] = {0};
    for (size_t i = 0; i < samples->count; i++)
        steps[gap_between_players(r, &samples->games[i])] += samples->games[i].length + 1;
    size_t gap = 1, total = steps[1];
    while (gap + 1 < r->t->scores.players && (total += steps[gap + 1]) <= MAX_STEPS)
        gap++;
    return gap;
}

static json_t *piles_in_json(const nim_position *position) {
    nim_text text = {0};
    cli_show_piles(position, &text);
    return cli_json_text(&text);
}

static void add_step(void *context, const nim_remark *remark) {
    replayer *r = context;
    nim_text words = {0}, missed = {0};
    nim_rules_describe_move(r->t->plan.rules, remark->move, &words);
    if (remark->blunder)
        cli_show_winning_moves(remark->answer, &missed);
    r->steps = cli_json_append(
        r->steps, json_pack("[o, o, o, s, o]", piles_in_json(remark->position),
                            cli_json_move(remark->move), cli_json_text(&words),
                            nim_outcome_name(remark->answer->outcome), cli_json_text(&missed)));
}

static nim_status replay(replayer *r, const nim_result *result, nim_error *error) {
    const nim_plan *plan = &r->t->plan;
    nim_game_free(r->game);
    NIM_TRY(nim_game_new(&r->game, plan->rules, nim_start_of_round(&plan->starts, result->round), 0,
                         error));
    nim_span rest = nim_span_of(nim_results_text(&r->t->scores.samples, result->moves));
    while (!nim_span_empty(rest)) {
        nim_span words = nim_span_cut(&rest, ";");
        nim_move move;
        nim_text_clear(&r->move);
        nim_text_add_bytes(&r->move, words.start, nim_span_length(words));
        NIM_TRY(nim_text_status(&r->move, error));
        NIM_TRY(nim_move_parse(&move, nim_text_string(&r->move), error));
        NIM_TRY(nim_game_play(r->game, &move, error));
    }
    json_decref(r->steps);
    r->steps = json_array();
    return nim_game_review(r->game, r->t->solver, WINNING_MOVES_SHOWN, add_step, r, error);
}

static nim_status add_games(replayer *r, nim_text *json, nim_error *error) {
    const nim_results *samples = &r->t->scores.samples;
    size_t widest = widest_gap(r);
    const char *comma = "";
    for (size_t i = 0; i < samples->count; i++) {
        const nim_result *game = &samples->games[i];
        if (gap_between_players(r, game) > widest)
            continue;
        NIM_TRY(replay(r, game, error));
        const char *reason = nim_results_text(samples, game->reason);
        nim_text_add(json, comma);
        cli_add_json(json,
                     json_pack("{s:[i, i], s:i, s:O, s:o, s:o}", "seats",
                               (int)r->places[game->players[NIM_FIRST]],
                               (int)r->places[game->players[NIM_SECOND]], "winner", game->winner,
                               "steps", r->steps, "end", piles_in_json(nim_game_position(r->game)),
                               "forfeit", cli_json_plain(reason ? reason : "")),
                     0);
        comma = ",\n";
    }
    return NIM_OK;
}

nim_status cli_tournament_replays(const cli_tournament *t, nim_text *json, nim_error *error) {
    replayer r = {.t = t};
    for (size_t place = 0; place < t->scores.players; place++)
        r.places[t->standings[place].player] = place;
    nim_text_add(json, "[");
    nim_status status = add_games(&r, json, error);
    nim_text_add(json, "]");
    json_decref(r.steps);
    nim_text_free(&r.move);
    nim_game_free(r.game);
    if (status == NIM_BAD_INPUT)
        nim_error_prefix(error, "a stored game is damaged: ");
    NIM_TRY(status);
    return nim_text_status(json, error);
}
