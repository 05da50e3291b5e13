/* All that the page remembers. A link holds the whole of it. */
#ifndef WEB_STATE_H
#define WEB_STATE_H

#include <nimsum/game.h>

enum {
    WEB_MAX_PILES = 200, /* at the start of a game */
    WEB_MAX_MOVES = 5000,
    WEB_MAX_LEVEL = 999,
};

typedef enum {
    WEB_PLAY,
    WEB_REVIEW,   /* the game stands just before the move under review */
    WEB_PRACTICE, /* the game's start is a puzzle, and its one move is the answer given */
} web_mode;

typedef struct {
    nim_game *game;
    web_mode mode;
    unsigned level; /* of the puzzle, from 1 */
    bool explain;
} web_state;

void web_state_free(web_state *state);

/* The modes' names in turn, then NULL. */
const char *web_mode_name(size_t mode);

bool web_is_person(const nim_game *game, nim_seat seat);
/* Seats a built-in strategy, and refuses any other. */
nim_status web_seat(nim_game *game, nim_seat seat, const char *spec, nim_error *error);
/* As nim_game_play, up to WEB_MAX_MOVES. */
nim_status web_play(nim_game *game, const char *move, nim_error *error);
/* Undoes or redoes until `length` moves are played, or no more can be. */
nim_status web_go_to(nim_game *game, size_t length, nim_error *error);
/* Replaces the game with a new one that has the same rules and players. */
nim_status web_restart(web_state *state, const nim_position *start, uint64_t seed,
                       nim_error *error);

/* Against a strategy, undo and redo go from one of the person's turns to another. */
bool web_can_undo(const web_state *state);
nim_status web_undo(web_state *state, nim_error *error);
nim_status web_redo(web_state *state, nim_error *error);

#endif
