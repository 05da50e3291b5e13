/* The positions that games start from. Every pairing plays the same ones, in the same order. */
#ifndef NIM_ARENA_TOURNAMENT_STARTS_H
#define NIM_ARENA_TOURNAMENT_STARTS_H

#include <nimsum/solver.h>

enum {
    NIM_MAX_STARTS = 256, /* a longer tournament goes round them again */
    NIM_MAX_START_PILES = 1000,
};

/* Starts as {0}. */
typedef struct {
    size_t count;
    nim_position positions[NIM_MAX_STARTS];
    size_t won, lost; /* for the first player; the solver does not know the rest */
} nim_starts;

/* Only this position. */
nim_status nim_starts_fix(nim_starts *starts, nim_solver *solver, const nim_position *position,
                          nim_error *error);
/* Enough for so many rounds: won and lost by turns, where the game has both, and with no pile
 * larger than it is in `top`. */
nim_status nim_starts_mix(nim_starts *starts, nim_solver *solver, const nim_position *top,
                          uint32_t rounds, uint64_t seed, nim_error *error);
void nim_starts_free(nim_starts *starts);

static inline const nim_position *nim_start_of_round(const nim_starts *starts, uint32_t round) {
    return &starts->positions[round / 2 % (uint32_t)starts->count];
}

#endif
