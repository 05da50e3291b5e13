/* How many positions a game can reach, counted without visiting them. */
#ifndef NIM_RULES_REACH_H
#define NIM_RULES_REACH_H

#include <nimsum/rules.h>

typedef struct {
    const nim_rules *rules;
    nim_size least_live; /* no smaller pile has a move, or bears on another's */
    nim_size split_cost; /* no split takes fewer stones */

    nim_position sorted; /* working space */
    double *ways;
    size_t ways_capacity;
} nim_reach;

/* The rules must outlive it. */
nim_reach nim_reach_for(const nim_rules *rules);
void nim_reach_free(nim_reach *reach);

/* An upper bound on the entries that a nim_table needs for all that follows from `position`, if
 * piles below `least_live` are dropped. Once the bound is sure to pass `enough`, any larger number
 * is given, so a huge game costs nothing. */
nim_status nim_count_reachable(nim_reach *reach, const nim_position *position, double enough,
                               double *count, nim_error *error);

#endif
