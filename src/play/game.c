/* A game and its history. Undo and redo only move a mark along the list of moves. */
#include <nimsum/game.h>

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/span.h"

struct nim_game {
    nim_rules *rules;
    nim_position start, position;
    nim_move_list moves;
    size_t length; /* the moves played; those after them can be redone */
    uint64_t seed;
    char *players[2]; /* NULL for a person */
};

nim_status nim_game_new(nim_game **game, const nim_rules *rules, const nim_position *start,
                        uint64_t seed, nim_error *error) {
    *game = NULL;
    NIM_TRY(nim_rules_check_position(rules, start, error));
    nim_game *made = calloc(1, sizeof *made);
    if (!made || nim_rules_clone(&made->rules, rules, error) != NIM_OK ||
        nim_position_assign(&made->start, start, error) != NIM_OK ||
        nim_position_assign(&made->position, start, error) != NIM_OK) {
        nim_game_free(made);
        return NIM_OUT_OF_MEMORY(error);
    }
    made->seed = seed;
    *game = made;
    return NIM_OK;
}

static nim_status copy_history(nim_game *copy, const nim_game *game, nim_error *error) {
    for (nim_seat seat = NIM_FIRST; seat <= NIM_SECOND; seat++)
        if (game->players[seat])
            NIM_TRY(nim_game_set_player(copy, seat, game->players[seat], error));
    for (size_t i = 0; i < game->moves.count; i++) {
        nim_move move;
        nim_move_list_get(&game->moves, i, &move);
        NIM_TRY(nim_move_list_add(&copy->moves, &move, error));
    }
    copy->length = game->length;
    return nim_position_assign(&copy->position, &game->position, error);
}

nim_status nim_game_clone(nim_game **copy, const nim_game *game, nim_error *error) {
    NIM_TRY(nim_game_new(copy, game->rules, &game->start, game->seed, error));
    nim_status status = copy_history(*copy, game, error);
    if (status != NIM_OK) {
        nim_game_free(*copy);
        *copy = NULL;
    }
    return status;
}

/* Copy, then swap: all that can fail is done before the target is touched. */
nim_status nim_game_assign(nim_game *target, const nim_game *source, nim_error *error) {
    if (target == source)
        return NIM_OK;
    nim_game *copy;
    NIM_TRY(nim_game_clone(&copy, source, error));
    nim_game old = *target;
    *target = *copy;
    *copy = old;
    nim_game_free(copy);
    return NIM_OK;
}

void nim_game_free(nim_game *game) {
    if (!game)
        return;
    nim_rules_free(game->rules);
    nim_position_free(&game->start);
    nim_position_free(&game->position);
    nim_move_list_free(&game->moves);
    free(game->players[NIM_FIRST]);
    free(game->players[NIM_SECOND]);
    free(game);
}

const nim_rules *nim_game_rules(const nim_game *game) {
    return game->rules;
}

const nim_position *nim_game_start(const nim_game *game) {
    return &game->start;
}

const nim_position *nim_game_position(const nim_game *game) {
    return &game->position;
}

uint64_t nim_game_seed(const nim_game *game) {
    return game->seed;
}

const char *nim_game_player(const nim_game *game, nim_seat seat) {
    return game->players[seat] ? game->players[seat] : "human";
}

nim_status nim_game_set_player(nim_game *game, nim_seat seat, const char *spec, nim_error *error) {
    size_t length = 0;
    while ((unsigned char)spec[length] >= ' ' && spec[length] != '\x7f')
        length++;
    if (spec[length] || nim_span_empty(nim_span_trim(nim_span_of(spec))))
        return NIM_REJECT(error, "a player's name is one line of plain text, not '%.60s'", spec);
    char *copy = malloc(length + 1);
    if (!copy)
        return NIM_OUT_OF_MEMORY(error);
    memcpy(copy, spec, length + 1);
    free(game->players[seat]);
    game->players[seat] = copy;
    return NIM_OK;
}

size_t nim_game_length(const nim_game *game) {
    return game->length;
}

void nim_game_move(const nim_game *game, size_t index, nim_move *move) {
    nim_move_list_get(&game->moves, index, move);
}

nim_seat nim_game_to_move(const nim_game *game) {
    return game->length % 2 ? NIM_SECOND : NIM_FIRST;
}

bool nim_game_over(const nim_game *game) {
    return !nim_rules_can_move(game->rules, &game->position);
}

nim_seat nim_game_winner(const nim_game *game) {
    bool first_moved_last = nim_game_to_move(game) == NIM_SECOND;
    return first_moved_last != nim_rules_misere(game->rules) ? NIM_FIRST : NIM_SECOND;
}

nim_status nim_game_play(nim_game *game, const nim_move *move, nim_error *error) {
    NIM_TRY(nim_rules_apply(game->rules, &game->position, move, error));
    size_t kept = game->moves.count;
    game->moves.count = game->length;
    nim_status status = nim_move_list_add(&game->moves, move, error);
    if (status != NIM_OK) {
        game->moves.count = kept;
        nim_rules_revert(game->rules, &game->position, move);
        return status;
    }
    game->length++;
    return NIM_OK;
}

bool nim_game_undo(nim_game *game) {
    if (game->length == 0)
        return false;
    nim_move move;
    nim_game_move(game, --game->length, &move);
    nim_rules_revert(game->rules, &game->position, &move);
    return true;
}

bool nim_game_can_redo(const nim_game *game) {
    return game->length < game->moves.count;
}

nim_status nim_game_redo(nim_game *game, nim_error *error) {
    if (!nim_game_can_redo(game))
        return NIM_REJECT(error, "there is no move to redo");
    nim_move move;
    nim_game_move(game, game->length, &move);
    NIM_TRY(nim_rules_apply(game->rules, &game->position, &move, error));
    game->length++;
    return NIM_OK;
}

nim_turn nim_game_turn(const nim_game *game, nim_solver *solver) {
    return (nim_turn){
        .rules = game->rules,
        .position = &game->position,
        .solver = solver,
        .random = nim_random_stream(game->seed, game->length),
    };
}
