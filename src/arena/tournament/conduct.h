/* When a bot is retired: it is asked no more, and forfeits each game at its first turn. Without
 * this, one that hangs would cost a full wait in each of thousands of games. */
#ifndef NIM_ARENA_TOURNAMENT_CONDUCT_H
#define NIM_ARENA_TOURNAMENT_CONDUCT_H

#include "arena/tournament/result.h"

/* A bot that has yet to make a legal move is retired after this many. */
enum {
    NIM_MUTE_TIMEOUTS = 3,
    NIM_MUTE_FORFEITS = 40,
};

typedef struct {
    uint64_t moves, forfeits, timeouts;
} nim_conduct;

static inline void nim_conduct_add(nim_conduct *conduct, const nim_result *game, nim_seat seat) {
    conduct->moves += (game->length + (seat == NIM_FIRST)) / 2;
    if (game->fault && game->winner != seat) {
        conduct->forfeits++;
        conduct->timeouts += game->timeouts;
    }
}

/* With a `max_timeouts` of 0, nobody is. */
static inline bool nim_is_retired(const nim_conduct *conduct, uint64_t max_timeouts) {
    return max_timeouts && (conduct->timeouts >= max_timeouts ||
                            (conduct->moves == 0 && (conduct->timeouts >= NIM_MUTE_TIMEOUTS ||
                                                     conduct->forfeits >= NIM_MUTE_FORFEITS)));
}

#endif
