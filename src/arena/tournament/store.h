/* A tournament's results in an SQLite file. embed/tournament.sql describes the tables. */
#ifndef NIM_ARENA_TOURNAMENT_STORE_H
#define NIM_ARENA_TOURNAMENT_STORE_H

#include "arena/tournament/plan.h"
#include "arena/tournament/scores.h"

/* One thread at a time may use it. */
typedef struct nim_store nim_store;

/* Refuses a file that holds anything but a tournament of this version. Close it even so. */
nim_status nim_store_open(nim_store **store, const char *path, nim_error *error);
/* Whatever is not saved is dropped. */
void nim_store_close(nim_store *store);

/* Leaves `seed` alone if the file is new. */
nim_status nim_store_seed(nim_store *store, uint64_t *seed, nim_error *error);
/* Writes the plan, which must outlive the store, to a new file. Any other file must have the same
 * plan, and its games are added to `scores`. */
nim_status nim_store_resume(nim_store *store, const nim_plan *plan, nim_scores *scores,
                            nim_error *error);

/* Adds a whole heat. After any failure, the file stays as it was last saved. */
nim_status nim_store_add(nim_store *store, uint64_t first_game, const nim_results *results,
                         nim_error *error);
nim_status nim_store_save(nim_store *store, nim_error *error);
/* Saving waits for the disk, so this does it only a few times a second. */
nim_status nim_store_save_if_due(nim_store *store, nim_error *error);

#endif
