/* Playing a tournament's heats on many threads, with the results of playing them on one. */
#ifndef NIM_ARENA_TOURNAMENT_RUN_H
#define NIM_ARENA_TOURNAMENT_RUN_H

#include "arena/tournament/store.h"

/* Plays the games that `scores` lacks, and adds them to it and to the store, which may be NULL. It
 * uses up to `jobs` threads: fewer if their bots would pass the limits on processes or open files.
 * After a failure or an interrupt, the store still has every heat that was finished in turn. */
nim_status nim_run_tournament(const nim_plan *plan, unsigned jobs, const nim_progress *progress,
                              nim_scores *scores, nim_store *store, nim_error *error);

#endif
