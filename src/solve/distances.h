/* Exact distances, by a search to the end of the game that remembers every position.
 *
 * The distance decides the outcome too: in normal play the player who moves last wins, so an odd
 * distance is a win; in misère play an even one is. */
#ifndef NIM_SOLVE_DISTANCES_H
#define NIM_SOLVE_DISTANCES_H

#include "rules/table.h"

/* Starts as {0}, and serves one game. */
typedef struct {
    nim_table known;       /* each position's distance plus 1 */
    nim_position position; /* where the search stands */
    nim_move_list path;    /* how it got there */
    uint32_t *best;        /* for each position on the path, the best reply found so far */
    size_t best_capacity;
} nim_distances;

static inline bool nim_distance_wins(uint32_t distance, bool misere) {
    return distance % 2 != misere;
}

/* Whether a player would rather hand the opponent distance `a` than distance `b`. */
bool nim_distance_better(uint32_t a, uint32_t b, bool misere);

/* The caller has made sure that the game is small enough to search. */
nim_status nim_distance_of(nim_distances *distances, const nim_rules *rules,
                           const nim_position *position, const nim_progress *progress,
                           uint32_t *distance, nim_error *error);
void nim_distances_free(nim_distances *distances);

#endif
