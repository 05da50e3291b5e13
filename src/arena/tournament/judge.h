/* The solver, behind a cache of fixed size. Every move of a tournament is judged, and its games
 * pass through the same small positions again and again. */
#ifndef NIM_ARENA_TOURNAMENT_JUDGE_H
#define NIM_ARENA_TOURNAMENT_JUDGE_H

#include <nimsum/solver.h>

#include "base/error.h"

/* For the player to move. With neither NIM_RULED_WON nor NIM_RULED_LOST, nobody knows. */
typedef unsigned nim_ruling;

enum {
    NIM_RULED_WON = 1,
    NIM_RULED_LOST = 2,
    NIM_RULED_OVER = 4,
};

/* An entry of the cache is the piles, their count, and the ruling. It holds the whole position, so
 * two never pass for each other. */
enum {
    NIM_RULING_BITS = 3,
    NIM_COUNT_BITS = 4,
    NIM_SLOT_BITS = 14,
};

/* Set the solver, and leave the rest 0. */
typedef struct {
    nim_solver *solver;
    uint64_t cache[1 << NIM_SLOT_BITS];
} nim_judge;

/* 0 for a position that does not fit. */
static inline uint64_t nim_judge_key(const nim_position *position) {
    /* The 57 bits that are left, shared among so many piles. */
    static const uint8_t widths[1 << NIM_COUNT_BITS] = {0, 57, 28, 19, 14, 11, 9, 8,
                                                        7, 6,  5,  5,  4,  4,  4, 3};
    if (position->count >> NIM_COUNT_BITS)
        return 0;
    unsigned width = widths[position->count];
    uint64_t key = 0, all = 0;
    for (size_t i = 0; i < position->count; i++) {
        key = key << width | position->piles[i];
        all |= position->piles[i];
    }
    return all >> width ? 0 : key << NIM_COUNT_BITS | position->count;
}

/* Without the cache. */
nim_status nim_rule_on(nim_solver *solver, const nim_position *position, nim_ruling *ruling,
                       nim_error *error);

static inline nim_status nim_judge_position(nim_judge *judge, const nim_position *position,
                                            nim_ruling *ruling, nim_error *error) {
    uint64_t key = nim_judge_key(position);
    uint64_t *entry = &judge->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - NIM_SLOT_BITS)];
    if (!key || *entry >> NIM_RULING_BITS != key) {
        nim_ruling fresh;
        NIM_TRY(nim_rule_on(judge->solver, position, &fresh, error));
        *entry = key << NIM_RULING_BITS | fresh;
    }
    *ruling = *entry % (1 << NIM_RULING_BITS);
    return NIM_OK;
}

#endif
