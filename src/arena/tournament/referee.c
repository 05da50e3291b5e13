#include "arena/tournament/referee.h"

#include <stdlib.h>

#include "arena/roster/program.h"
#include "arena/tournament/judge.h"
#include "base/error.h"
#include "base/limits.h"
#include "rules/moving.h"

enum {
    MAX_STRIDE = 1024,
    MAX_PILES_QUOTED = 12,
    LARGE_CLASS = 64,
};

static const double pulse_interval = 0.001; /* seconds */

struct nim_referee {
    const nim_plan *plan;
    nim_player **players; /* NULL until needed */
    nim_conduct *conduct;
    nim_results *results;
    nim_position position;
    nim_text moves;

    nim_pulse *pulse;
    void *context;
    uint64_t games_untold;
    unsigned stride, moves_to_pulse;
    double last_pulse;

    nim_judge judge;
};

static bool tell(nim_referee *r) {
    uint64_t games = r->games_untold;
    r->games_untold = 0;
    return r->pulse(r->context, games);
}

static bool report_solving(void *referee, const char *work, uint64_t done, uint64_t total) {
    (void)work, (void)done, (void)total;
    return tell(referee);
}

/* A move may take less time than reading the clock, so quick players get many between looks. */
static nim_status take_pulse(nim_referee *r, nim_error *error) {
    double now = nim_clock();
    if (now - r->last_pulse > pulse_interval)
        r->stride = 1;
    else if (r->stride < MAX_STRIDE)
        r->stride *= 2;
    r->moves_to_pulse = r->stride;
    r->last_pulse = now;
    return tell(r) ? NIM_OK : NIM_FAIL(error, NIM_CANCELLED, "interrupted");
}

/* The error holds the reason, unless the player is retired. */
static void forfeit(nim_referee *r, nim_result *game, nim_seat seat, bool retired,
                    const nim_error *error) {
    size_t loser = game->players[seat];
    game->winner = !seat;
    r->moves_to_pulse = 1;
    if (retired) {
        bool slow = r->conduct[loser].timeouts > 0;
        game->fault = slow ? NIM_TIMEOUT : NIM_NO_START;
        game->reason = nim_results_note(r->results, slow ? "it was retired for timing out"
                                                         : "it was retired for never moving");
        return;
    }
    game->fault = (uint8_t)nim_player_fault(r->players[loser]);
    /* The wait for a start is long, and a second one would be no different. */
    if (game->fault == NIM_TIMEOUT)
        game->timeouts = nim_player_exchange(r->players[loser]).was_read ? 1 : NIM_MUTE_TIMEOUTS;

    nim_text *notes = &r->results->notes;
    game->reason = nim_results_note(r->results, "");
    if (game->fault != NIM_NO_START && r->position.count <= MAX_PILES_QUOTED) {
        nim_text_add(notes, "at ");
        nim_position_format(&r->position, notes);
        nim_text_add(notes, ", ");
    }
    nim_text_add(notes, error->message);
}

/* Moves are kept for a won start and a lost one, from both seats; in a large class, for one. */
static bool keeps_moves(const nim_referee *r, const nim_result *game) {
    return game->round < (r->plan->roster.count < LARGE_CLASS ? 4U : 2U) &&
           game->length <= NIM_MAX_KEPT_MOVES;
}

static bool has_room(const nim_referee *r, const nim_result *game) {
    return game->length < NIM_MAX_GAME_MOVES && r->position.count < NIM_MAX_GAME_PILES;
}

static nim_status play_moves(nim_referee *r, nim_result *game, nim_random random,
                             nim_error *error) {
    const nim_plan *plan = r->plan;
    nim_player *players[2];
    bool retired[2];
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
        players[seat] = r->players[game->players[seat]];
        retired[seat] = nim_is_retired(&r->conduct[game->players[seat]], plan->max_timeouts);
    }
    nim_turn turn = {plan->rules, &r->position, r->judge.solver, random};
    nim_ruling before, after;
    nim_seat seat = NIM_FIRST;
    bool recording = keeps_moves(r, game);
    NIM_TRY(nim_judge_position(&r->judge, &r->position, &before, error));
    for (; !(before & NIM_RULED_OVER) && has_room(r, game); game->length++) {
        if (--r->moves_to_pulse == 0)
            NIM_TRY(take_pulse(r, error));
        bool was_won = before & NIM_RULED_WON;
        nim_move move;
        nim_status status =
            retired[seat] ? NIM_FORFEIT : nim_player_choose(players[seat], &turn, &move, error);
        if (status == NIM_FORFEIT) {
            game->chances[seat] += was_won;
            forfeit(r, game, seat, retired[seat], error);
            return NIM_OK;
        }
        NIM_TRY(status);
        NIM_TRY(nim_make_move(plan->rules, &r->position, &move, error));
        NIM_TRY(nim_judge_position(&r->judge, &r->position, &after, error));
        game->chances[seat] += was_won & (after != 0);
        game->kept[seat] += was_won & ((after & NIM_RULED_LOST) != 0);
        if (recording && keeps_moves(r, game)) {
            nim_text_add(&r->moves, game->length ? ";" : "");
            nim_move_format(&move, &r->moves);
        }
        before = after;
        seat = !seat;
    }
    if (before == 0)
        return NIM_FAIL(
            error, NIM_LIMIT,
            "a game has reached %d moves or %d piles, and the solver cannot say who wins it; "
            "--start gives smaller piles",
            NIM_MAX_GAME_MOVES, NIM_MAX_GAME_PILES);
    game->adjudicated = !(before & NIM_RULED_OVER);
    game->winner = (uint8_t)(seat ^ !(before & NIM_RULED_WON));
    return NIM_OK;
}

static nim_status play_game(nim_referee *r, nim_result *game, nim_random random, nim_error *error) {
    const nim_plan *plan = r->plan;
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++)
        NIM_TRY(nim_player_begin_game(r->players[game->players[seat]], plan->rules,
                                      nim_random_next(&random), error));
    NIM_TRY(
        nim_position_assign(&r->position, nim_start_of_round(&plan->starts, game->round), error));
    NIM_TRY(play_moves(r, game, random, error));
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++) {
        nim_player_end_game(r->players[game->players[seat]], game->winner == seat);
        nim_conduct_add(&r->conduct[game->players[seat]], game, seat);
    }
    if (keeps_moves(r, game)) {
        NIM_TRY(nim_text_status(&r->moves, error));
        game->moves = nim_results_note(r->results, nim_text_string(&r->moves));
    }
    if (r->moves.length)
        nim_text_clear(&r->moves);
    r->games_untold++;
    return NIM_OK;
}

static nim_status call_in(nim_referee *r, size_t player, nim_error *error) {
    nim_entrant *entrant = r->plan->roster.entrants[player];
    return r->players[player] ? NIM_OK : nim_entrant_open(entrant, &r->players[player], error);
}

/* A built-in player stays: what it has learnt saves it work, and never changes a move. */
static void send_home(nim_referee *r, nim_band band) {
    for (size_t i = band.begin; i < band.end; i++) {
        if (nim_entrant_is_program(r->plan->roster.entrants[i])) {
            nim_player_free(r->players[i]);
            r->players[i] = NULL;
        }
    }
}

static nim_status play_pairing(nim_referee *r, const nim_heat *heat, size_t host, size_t guest,
                               nim_error *error) {
    NIM_TRY(call_in(r, host, error));
    NIM_TRY(call_in(r, guest, error));
    r->stride = r->moves_to_pulse = 1;
    uint64_t seed = nim_random_stream(r->plan->seed, host * NIM_MAX_ENTRANTS + guest).state;
    for (uint32_t round = heat->first_round; round < heat->first_round + heat->rounds; round++) {
        nim_result *game = nim_results_add(r->results);
        if (!game)
            return NIM_OUT_OF_MEMORY(error);
        game->round = round;
        game->players[round % 2] = (uint16_t)host;
        game->players[1 - round % 2] = (uint16_t)guest;
        NIM_TRY(play_game(r, game, nim_random_stream(seed, round), error));
    }
    return nim_text_status(&r->results->notes, error);
}

nim_status nim_referee_play(nim_referee *r, const nim_heat *heat, nim_conduct *conduct,
                            nim_results *results, nim_error *error) {
    r->conduct = conduct;
    r->results = results;
    nim_results_clear(results);
    nim_status status = NIM_OK;
    for (size_t guest = heat->guests.begin; guest < heat->guests.end; guest++) {
        for (size_t host = heat->hosts.begin;
             status == NIM_OK && host < heat->hosts.end && host < guest; host++)
            status = play_pairing(r, heat, host, guest, error);
        if (guest >= heat->hosts.end)
            send_home(r, (nim_band){guest, guest + 1});
    }
    send_home(r, heat->hosts);
    tell(r);
    return status;
}

nim_status nim_referee_new(nim_referee **referee, const nim_plan *plan, nim_pulse *pulse,
                           void *context, nim_error *error) {
    nim_referee *r = *referee = calloc(1, sizeof *r);
    if (!r)
        return NIM_OUT_OF_MEMORY(error);
    r->plan = plan;
    r->pulse = pulse;
    r->context = context;
    if (!(r->players = calloc(plan->roster.count, sizeof(nim_player *))))
        return NIM_OUT_OF_MEMORY(error);
    return nim_plan_solver(plan, (nim_progress){report_solving, r}, &r->judge.solver, error);
}

void nim_referee_free(nim_referee *r) {
    if (!r)
        return;
    for (size_t i = 0; r->players && i < r->plan->roster.count; i++)
        nim_player_free(r->players[i]);
    free(r->players);
    nim_solver_free(r->judge.solver);
    nim_position_free(&r->position);
    nim_text_free(&r->moves);
    free(r);
}
