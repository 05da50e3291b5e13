/* One game at the terminal. play.c sets it up and runs it; person.c takes a person's turn. */
#ifndef NIM_CLI_PLAY_SITTING_H
#define NIM_CLI_PLAY_SITTING_H

#include "arena/roster/entrant.h"
#include "cli/command.h"
#include "cli/play/prompt.h"

typedef struct {
    nim_game *game;
    nim_solver *solver;
    nim_roster roster;
    nim_player *players[2];
    bool json;
    const char *record; /* where to save; NULL for nowhere */
    double saved_at;
    bool told_unsure[2];
    cli_prompt prompt;
    nim_text out;
} cli_sitting;

typedef enum {
    CLI_MOVED,   /* the move is legal, and still to be played */
    CLI_STEPPED, /* undo or redo has changed the game */
    CLI_LEFT,
} cli_reply;

/* Asks until the person moves, steps through the history, or leaves. */
nim_status cli_ask_person(cli_sitting *s, nim_move *move, cli_reply *reply, nim_error *error);

/* Appends how to type a move in this game, with an example that is legal now. */
void cli_add_move_help(const nim_game *game, nim_text *text);

/* Prints s->out, which is for people: with --json it goes to standard error. */
nim_status cli_say(cli_sitting *s, nim_error *error);

#endif
