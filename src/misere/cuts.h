/* The moves on one heap, in runs that take the same number of stones. */
#ifndef NIM_MISERE_CUTS_H
#define NIM_MISERE_CUTS_H

#include <nimsum/rules.h>

/* Each move leaves the heaps `left` and `stones - left`, for `left` from `first` to `last`. A move
 * that does not split has a `left` of 0. */
typedef struct {
    nim_size take, stones, first, last;
} nim_cut;

/* Whether a position is a sum of heaps, each a game by itself. */
bool nim_is_heap_game(const nim_rules *rules);
/* In the order of nim_rules_next_move. Start from {0}. */
bool nim_next_cut(const nim_rules *rules, nim_size heap, nim_cut *cut);

#endif
