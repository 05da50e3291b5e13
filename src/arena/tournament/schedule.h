/* The order of a round robin's games.
 *
 * The games are cut into heats. A heat is the work that one thread takes, the life of a bot's
 * process, and the step by which results are saved. Heats depend only on the numbers of players
 * and games, so even a bot that remembers earlier games sees the same ones, whatever the number of
 * threads and wherever the run was stopped. Changing them changes the database's version. */
#ifndef NIM_ARENA_TOURNAMENT_SCHEDULE_H
#define NIM_ARENA_TOURNAMENT_SCHEDULE_H

#include <nimsum/base.h>

enum {
    NIM_MAX_ENTRANTS = 1000,
    NIM_MAX_ROUNDS = 1000000000,
    NIM_MAX_BAND = 20,
};

/* In each round every pairing plays one game. Rounds 2k and 2k + 1 share a start. */
typedef struct {
    size_t players;
    uint32_t rounds; /* even */
} nim_schedule;

/* Players from `begin` up to `end`. */
typedef struct {
    size_t begin, end;
} nim_band;

/* Each guest in turn plays these rounds against each host that comes before it in the roster. The
 * hosts' processes stay and the guests' come and go, so many pairings share the cost of a start. */
typedef struct {
    nim_band hosts, guests;
    uint32_t first_round, rounds;
    uint64_t first_game, games; /* numbered through the whole tournament, from 0 */
} nim_heat;

uint64_t nim_schedule_games(nim_schedule schedule);
/* The most hosts, or guests, in a heat. */
size_t nim_schedule_band(nim_schedule schedule);
/* Steps to the next heat; begin with {0}. After the last it is false, and leaves no games. */
bool nim_schedule_next(nim_schedule schedule, nim_heat *heat);

#endif
