#include "state.h"

#include "base/array.h"
#include "base/error.h"

void web_state_free(web_state *state) {
    nim_game_free(state->game);
    *state = (web_state){0};
}

const char *web_mode_name(size_t mode) {
    static const char *const names[] = {"play", "review", "practice"};
    return mode < NIM_LENGTH(names) ? names[mode] : NULL;
}

bool web_is_person(const nim_game *game, nim_seat seat) {
    return nim_strategy_find(nim_game_player(game, seat))->is_person;
}

nim_status web_seat(nim_game *game, nim_seat seat, const char *spec, nim_error *error) {
    nim_player *player;
    NIM_TRY(nim_player_new(&player, spec, error));
    nim_player_free(player);
    return nim_game_set_player(game, seat, spec, error);
}

nim_status web_play(nim_game *game, const char *move, nim_error *error) {
    if (nim_game_length(game) == WEB_MAX_MOVES)
        return NIM_REJECT(error, "a game on this page has at most %d moves", WEB_MAX_MOVES);
    nim_move read;
    NIM_TRY(nim_rules_read_move(nim_game_rules(game), nim_game_position(game), move, &read, error));
    return nim_game_play(game, &read, error);
}

nim_status web_go_to(nim_game *game, size_t length, nim_error *error) {
    while (nim_game_length(game) > length)
        nim_game_undo(game);
    while (nim_game_length(game) < length && nim_game_can_redo(game))
        NIM_TRY(nim_game_redo(game, error));
    return NIM_OK;
}

nim_status web_restart(web_state *state, const nim_position *start, uint64_t seed,
                       nim_error *error) {
    nim_game *old = state->game;
    nim_status status = nim_game_new(&state->game, nim_game_rules(old), start, seed, error);
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND && status == NIM_OK; seat++)
        status = nim_game_set_player(state->game, seat, nim_game_player(old, seat), error);
    nim_game_free(old);
    return status;
}

/* Whether undo and redo pass over the turn that follows `length` moves. */
static bool passes_over(const web_state *state, size_t length) {
    nim_seat seat = length % 2 ? NIM_SECOND : NIM_FIRST;
    return state->mode == WEB_PLAY && !web_is_person(state->game, seat) &&
           web_is_person(state->game, !seat);
}

bool web_can_undo(const web_state *state) {
    return nim_game_length(state->game) > (passes_over(state, 0) ? 1U : 0U);
}

nim_status web_undo(web_state *state, nim_error *error) {
    if (!web_can_undo(state))
        return NIM_REJECT(error, "there is no move to undo");
    size_t length = nim_game_length(state->game) - 1;
    return web_go_to(state->game, length - passes_over(state, length), error);
}

nim_status web_redo(web_state *state, nim_error *error) {
    NIM_TRY(nim_game_redo(state->game, error));
    size_t length = nim_game_length(state->game);
    return web_go_to(state->game, length + passes_over(state, length), error);
}
