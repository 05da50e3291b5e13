/* A search to the end of the game that gives each position a score, made from those of its options,
 * and remembers them all. */
#ifndef NIM_SOLVE_TREE_H
#define NIM_SOLVE_TREE_H

#include "rules/table.h"
#include "solve/method.h"

/* A position's score, from those of all its options. It may reorder them. */
typedef uint32_t nim_scoring(uint32_t *options, size_t count, bool misere);

/* The moves left when the winner hurries and the loser stalls. */
nim_scoring nim_score_distance;
/* The least number that is not the score of an option. */
nim_scoring nim_score_nim_value;

/* The distance decides the outcome too: in normal play the player who moves last wins, so an odd
 * distance is a win; in misère play an even one is. */
static inline bool nim_distance_wins(uint32_t distance, bool misere) {
    return distance % 2 != misere;
}

/* Set the first four fields, and leave the rest 0. */
typedef struct {
    const nim_rules *rules;
    const nim_limits *limits;
    nim_scoring *scoring;
    nim_size least_live; /* smaller piles play no part */

    nim_helper *guide;
    nim_table known; /* each position's score plus 1 */
    double deadline; /* 0 until the first look at the clock */
    uint32_t steps;

    /* Where the search stands, and the option that it is looking at. Both are normalised. */
    nim_position here, option;
    /* How it got there: for each earlier position its move, its piles, and its options so far. */
    nim_move_list path;
    nim_answer advice; /* its list is a stack of the guide's moves that are still to be tried */
    struct nim_tree_level *levels;
    nim_size *piles;
    uint32_t *scores;
    size_t pile_count, score_count;
    size_t level_capacity, pile_capacity, score_capacity;
} nim_tree;

/* Starts the time limit afresh, and forgets everything if the table has grown large. A guide, which
 * suits only distances, spares the search every move that would throw a win away. */
void nim_tree_begin(nim_tree *tree, nim_helper *guide);
/* The score of the position or, unless `move` is NULL, of what that leads to. The caller has made
 * sure that the game is small enough to try; past the time or memory limit it is NIM_LIMIT. */
nim_status nim_tree_score(nim_tree *tree, const nim_position *position, const nim_move *move,
                          uint32_t *score, nim_error *error);
/* Finds the first move to a position that is known to have this score. There must be one. */
nim_status nim_tree_find_move(nim_tree *tree, const nim_position *position, uint32_t score,
                              nim_move *move, nim_error *error);
void nim_tree_free(nim_tree *tree);

#endif
