/* A player: a strategy, its private state, and an identity. */
#include <nimsum/player.h>

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

struct nim_player {
    const nim_strategy *strategy;
    void *state;
    uint64_t id;
    char name[];
};

static atomic_uint_least64_t players_made;
static atomic_size_t players_alive;

static nim_status make(nim_player **player, const char *name, const nim_strategy *strategy,
                       void *state, nim_error *error) {
    if (!name || !strategy->choose)
        return NIM_REJECT(error, "a strategy needs a name and a choose function");
    size_t name_size = strlen(name) + 1;
    nim_player *made = *player = malloc(sizeof *made + name_size);
    if (!made)
        return NIM_OUT_OF_MEMORY(error);
    made->strategy = strategy;
    made->state = state;
    made->id = atomic_fetch_add(&players_made, 1) + 1;
    memcpy(made->name, name, name_size);
    atomic_fetch_add(&players_alive, 1);
    return NIM_OK;
}

nim_status nim_player_adopt(nim_player **player, const char *name, const nim_strategy *strategy,
                            void *state, nim_error *error) {
    *player = NULL;
    nim_status status = make(player, name ? name : strategy->name, strategy, state, error);
    if (status != NIM_OK && strategy->destroy)
        strategy->destroy(state);
    return status;
}

void nim_player_free(nim_player *player) {
    if (!player)
        return;
    if (player->strategy->destroy)
        player->strategy->destroy(player->state);
    atomic_fetch_sub(&players_alive, 1);
    free(player);
}

const char *nim_player_name(const nim_player *player) {
    return player->name;
}

void *nim_player_state(const nim_player *player, const nim_strategy *strategy) {
    return player->strategy == strategy ? player->state : NULL;
}

uint64_t nim_player_id(const nim_player *player) {
    return player->id;
}

size_t nim_live_players(void) {
    return atomic_load(&players_alive);
}

bool nim_player_is_person(const nim_player *player) {
    return player->strategy->is_person;
}

nim_status nim_player_begin_game(nim_player *player, const nim_rules *rules, uint64_t seed,
                                 nim_error *error) {
    if (!player->strategy->begin_game)
        return NIM_OK;
    return player->strategy->begin_game(player->state, rules, seed, error);
}

nim_status nim_player_choose(nim_player *player, nim_turn *turn, nim_move *move, nim_error *error) {
    move->count = 0;
    NIM_TRY(player->strategy->choose(player->state, turn, move, error));
    if (nim_rules_check_move(turn->rules, turn->position, move, error) == NIM_OK)
        return NIM_OK;
    if (!nim_rules_can_move(turn->rules, turn->position))
        return NIM_REJECT(error, "the game is over, so there is no move to choose");
    nim_error_prefix(error, "illegal move: ");
    return NIM_FORFEIT;
}

void nim_player_end_game(nim_player *player, bool won) {
    if (player->strategy->end_game)
        player->strategy->end_game(player->state, won);
}
