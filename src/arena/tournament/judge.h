/* The solver, behind a cache of fixed size. Every move of a tournament is judged, and its games
 * pass through the same small positions again and again. */
#ifndef NIM_ARENA_TOURNAMENT_JUDGE_H
#define NIM_ARENA_TOURNAMENT_JUDGE_H

#include <nimsum/solver.h>

typedef struct {
    nim_outcome outcome;
    bool over;
} nim_ruling;

enum {
    NIM_JUDGE_BITS = 14
};

/* Set the solver, and leave the rest 0. */
typedef struct {
    nim_solver *solver;
    uint64_t cache[1 << NIM_JUDGE_BITS];
} nim_judge;

nim_status nim_judge_position(nim_judge *judge, const nim_position *position, nim_ruling *ruling,
                              nim_error *error);

#endif
