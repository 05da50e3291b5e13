/* Sums of piles that each have a nim value: the heart of the binary method.
 *
 * Normal play (Sprague and Grundy): a position is lost exactly when its values xor to 0.
 * Misère play, in a tame game: the same, until no value is above 1; then it is lost exactly when
 * they xor to 1. */
#ifndef NIM_SOLVE_SUM_H
#define NIM_SOLVE_SUM_H

#include "solve/method.h"

/* What the method needs to know about one pile. */
typedef struct nim_valuation {
    const nim_rules *rules;
    void *context;
    uint64_t (*value)(const struct nim_valuation *self, nim_size pile);
    /* Offers each move on the pile that leaves the value `target`. False once the sink is full. */
    bool (*moves_to)(const struct nim_valuation *self, size_t index, nim_size pile, uint64_t target,
                     nim_move_sink *sink);
    const char *noun; /* what an explanation calls a value: "size", "remainder" */
} nim_valuation;

typedef struct {
    uint64_t value;   /* the xor of the piles' values */
    size_t above_one; /* piles whose value is 2 or more */
} nim_sum;

nim_sum nim_sum_of(const nim_valuation *valuation, const nim_position *position);
nim_outcome nim_sum_outcome(nim_sum sum, bool misere);
/* The value that a pile of this value must be given, to leave the opponent a lost position. */
uint64_t nim_sum_target(nim_sum sum, uint64_t value, bool misere);
void nim_sum_winning_moves(const nim_valuation *valuation, const nim_position *position,
                           nim_move_sink *sink);

/* Adds the binary columns, what the ending changes, and each pile's target. */
void nim_sum_explain(const nim_valuation *valuation, const nim_position *position,
                     nim_explanation *explanation);

#endif
