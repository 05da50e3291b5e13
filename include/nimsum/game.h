/* A game in progress: its history, its record on disk, and its review. */
#ifndef NIMSUM_GAME_H
#define NIMSUM_GAME_H

#include <nimsum/player.h>

NIM_BEGIN_API

typedef enum {
    NIM_FIRST,
    NIM_SECOND,
} nim_seat;

typedef struct nim_game nim_game;

/* Copies the rules and the piles. All chance in the game follows from the seed. */
nim_status nim_game_new(nim_game **game, const nim_rules *rules, const nim_position *start,
                        uint64_t seed, nim_error *error);
/* A copy shares nothing with its original. */
nim_status nim_game_clone(nim_game **copy, const nim_game *game, nim_error *error);
/* Harmless if both are one game. On failure the target is as it was. */
nim_status nim_game_assign(nim_game *target, const nim_game *source, nim_error *error);
void nim_game_free(nim_game *game);

const nim_rules *nim_game_rules(const nim_game *game);
const nim_position *nim_game_start(const nim_game *game);
const nim_position *nim_game_position(const nim_game *game);
uint64_t nim_game_seed(const nim_game *game);

/* Who sits in a seat, as the record names them: one line of text, "human" until it is set. */
const char *nim_game_player(const nim_game *game, nim_seat seat);
nim_status nim_game_set_player(nim_game *game, nim_seat seat, const char *spec, nim_error *error);

/* The moves played and not undone. */
size_t nim_game_length(const nim_game *game);
void nim_game_move(const nim_game *game, size_t index, nim_move *move);
nim_seat nim_game_to_move(const nim_game *game);
bool nim_game_over(const nim_game *game);
/* Of a game that is over. */
nim_seat nim_game_winner(const nim_game *game);

/* Plays a move, and forgets those that could be redone. On failure nothing changes. */
nim_status nim_game_play(nim_game *game, const nim_move *move, nim_error *error);
/* False if there is no move to take back. */
bool nim_game_undo(nim_game *game);
bool nim_game_can_redo(const nim_game *game);
nim_status nim_game_redo(nim_game *game, nim_error *error);

/* What to tell the player to move. Its chance depends on the seed and the move's number alone, so
 * a resumed game goes on as it would have. */
nim_turn nim_game_turn(const nim_game *game, nim_solver *solver);

/* Appends the game's record: the text that `nimsum --save` writes. */
void nim_game_format(const nim_game *game, nim_text *text);
nim_status nim_game_parse(nim_game **game, const char *text, size_t length, nim_error *error);

/* One move of a game, as the solver sees it. The pointers last until the callback returns. */
typedef struct {
    size_t number; /* from 1 */
    nim_seat seat;
    const nim_position *position; /* before the move */
    const nim_move *move;
    const nim_answer *answer; /* for that position */
    nim_outcome result;       /* for the same player, after the move */
    bool blunder;             /* the move threw a win away */
} nim_remark;

typedef void nim_remark_callback(void *context, const nim_remark *remark);

/* Calls `remark` for each move in turn, listing up to `max_moves` winning moves for it. */
nim_status nim_game_review(const nim_game *game, nim_solver *solver, size_t max_moves,
                           nim_remark_callback *remark, void *context, nim_error *error);

NIM_END_API

#endif
