/* The binary columns of Moore's Nim, where a move takes from up to K piles.
 *
 * Moore's theorem: a position is lost exactly when the ones in each column number a multiple of
 * K + 1. In misère play that holds while more than K piles are above 1. After that, the last column
 * must have one more than a multiple. */
#ifndef NIM_SOLVE_TALLY_H
#define NIM_SOLVE_TALLY_H

#include <nimsum/rules.h>

typedef struct {
    const nim_position *position;
    uint32_t modulus; /* K + 1 */
    int width;        /* columns, from 1 to 63 */
    uint32_t ones[63];
    size_t above_one; /* piles */
    bool endgame;     /* the misère rule applies */
} nim_tally;

void nim_count_columns(const nim_rules *rules, const nim_position *position, nim_tally *tally);
/* How far `ones` is above a count that would balance this column. */
uint32_t nim_column_excess(const nim_tally *tally, int place, uint32_t ones);

/* Returns false to stop. */
typedef bool nim_move_visitor(void *context, const nim_move *move);

/* These two take a won position that has a move. */

/* Visits each winning move once. None takes long to find, but they come in no useful order. */
void nim_visit_balancing_moves(const nim_tally *tally, nim_move_visitor *visit, void *context);
/* Finds the winning move that takes most. That is a covering problem, so it may need more than
 * `steps` steps; then this returns false, and the move is only the best so far. */
bool nim_largest_balancing_move(const nim_tally *tally, uint64_t steps, nim_move *move);

#endif
