/* The lost pairs of Wythoff's game, in exact arithmetic: doubles are wrong by 165580140 267914295.
 *
 * In normal play they are (floor(k * phi), floor(k * phi) + k) for k = 0, 1, 2, ..., where phi is
 * the golden ratio. Misère play has (0, 1) and (2, 2) in place of (0, 0) and (1, 2). Either way
 * each size is in exactly one pair, and exactly one pair has each difference. */
#ifndef NIM_SOLVE_GOLDEN_H
#define NIM_SOLVE_GOLDEN_H

#include <nimsum/base.h>

/* Both take up to NIM_MAX_STONES, and may give more. */

/* The smaller pile of the lost pair that has this difference. */
uint64_t nim_golden_smaller(nim_size difference, bool misere);
/* The other pile of the lost pair that has this one. */
uint64_t nim_golden_partner(nim_size pile, bool misere);

#endif
