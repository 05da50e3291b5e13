/* A user's program as a strategy: what it can tell besides its moves. */
#ifndef NIM_ARENA_ROSTER_PROGRAM_H
#define NIM_ARENA_ROSTER_PROGRAM_H

#include "arena/roster/entrant.h"

/* About the last position that the program was asked. */
typedef struct {
    nim_fault fault;
    char line[200];  /* the start of its answer; empty if it gave none */
    bool is_chatter; /* the line is not even numbers */
    bool held_back;  /* an answer came out only when its input was closed */
    bool was_first;  /* of a new process, whose start is in the time that it took */
    bool was_read;   /* the process read the position */
    bool has_ended;  /* the next position will need a new process */
    bool quit;       /* it ended as if all were well */
} nim_exchange;

/* A built-in player can be at fault only by an illegal move. */
nim_exchange nim_player_exchange(const nim_player *player);

/* Ends the player's process, if it has one, and appends the end of the last one's standard error.
 */
void nim_player_last_words(nim_player *player, nim_text *text);

#endif
