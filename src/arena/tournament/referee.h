/* Playing a heat's games, on one thread. */
#ifndef NIM_ARENA_TOURNAMENT_REFEREE_H
#define NIM_ARENA_TOURNAMENT_REFEREE_H

#include "arena/tournament/conduct.h"
#include "arena/tournament/plan.h"

typedef struct nim_referee nim_referee;

/* Called many times a second, with the games finished since the last call. False cancels. */
typedef bool nim_pulse(void *context, uint64_t games);

nim_status nim_referee_new(nim_referee **referee, const nim_plan *plan, nim_pulse *pulse,
                           void *context, nim_error *error);
void nim_referee_free(nim_referee *referee);

/* Replaces `results` with the heat's. `conduct` has a place for each player of the roster, and is
 * kept up to date. No process is left running. */
nim_status nim_referee_play(nim_referee *referee, const nim_heat *heat, nim_conduct *conduct,
                            nim_results *results, nim_error *error);

#endif
