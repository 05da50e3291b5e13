/* How many positions a game can reach, counted without visiting them. */
#ifndef NIM_RULES_REACH_H
#define NIM_RULES_REACH_H

#include <nimsum/rules.h>

/* An upper bound on the entries that a nim_table needs for all that follows from `position`. Once
 * the bound is sure to pass `enough`, any larger number is given, so a huge game costs nothing. */
nim_status nim_count_reachable(const nim_rules *rules, const nim_position *position, double enough,
                               double *count, nim_error *error);

#endif
