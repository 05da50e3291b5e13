/* Hurrying and stalling: what the methods share to give a distance and a best move. */
#ifndef NIM_SOLVE_PACE_H
#define NIM_SOLVE_PACE_H

#include <nimsum/solver.h>

#include "base/wide.h"

void nim_set_distance(nim_answer *answer, nim_wide moves);

/* Takes one stone from the pile whose remainder has the lowest 1 bit: the slowest way to lose
 * wherever the binary columns decide. It leaves `move` alone if every remainder is 0. */
void nim_take_lowest_bit(const nim_position *position, uint64_t modulus, nim_move *move);

/* With no distance to go by, takes little, and from a large pile: that leaves the opponent many
 * turns in which to slip. `best` starts as no move. */
void nim_stall(const nim_rules *rules, const nim_position *position, nim_move *best);

#endif
