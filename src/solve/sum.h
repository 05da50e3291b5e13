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
    const char *noun;     /* what an explanation calls a value: "size", "remainder" */
    const char *why_tame; /* a clause on why the misère rule holds, unless the game is Nim */
    bool odd_piles_only;  /* piles 2, 4, 6 and so on have no value */
} nim_valuation;

/* From one pile that has a value to the next. */
static inline size_t nim_valuation_stride(const nim_valuation *valuation) {
    return valuation->odd_piles_only ? 2 : 1;
}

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

/* Defines judge, winning_moves and nim_value for the method of a tame game whose values have a
 * formula, from a function `nim_valuation valuation_for(rules, position)`. */
#define NIM_SUM_FUNCTIONS(valuation_for)                                                           \
    static nim_status judge(nim_workspace *work, const nim_position *position,                     \
                            nim_outcome *outcome, nim_error *error) {                              \
        (void)error;                                                                               \
        nim_valuation valuation = valuation_for(work->rules, position);                            \
        *outcome = nim_sum_outcome(nim_sum_of(&valuation, position), work->rules->misere);         \
        return NIM_OK;                                                                             \
    }                                                                                              \
    static nim_status winning_moves(nim_workspace *work, const nim_position *position,             \
                                    nim_move_sink *sink, nim_error *error) {                       \
        (void)error;                                                                               \
        nim_valuation valuation = valuation_for(work->rules, position);                            \
        nim_sum_winning_moves(&valuation, position, sink);                                         \
        return NIM_OK;                                                                             \
    }                                                                                              \
    static nim_status nim_value(nim_workspace *work, const nim_position *position,                 \
                                uint64_t *value, nim_error *error) {                               \
        (void)error;                                                                               \
        nim_valuation valuation = valuation_for(work->rules, position);                            \
        *value = nim_sum_of(&valuation, position).value;                                           \
        return NIM_OK;                                                                             \
    }

/* Starts the step that says what a nim value is; the caller goes on with this game's values. */
void nim_sum_introduce_values(const nim_rules *rules, nim_explanation *explanation);
/* Adds to the last step a table of each pile's stones and value. */
void nim_sum_add_values(const nim_valuation *valuation, const nim_position *position,
                        nim_explanation *explanation);
/* Adds the binary columns, what the ending changes, and each pile's target. */
void nim_sum_explain(const nim_valuation *valuation, const nim_position *position,
                     nim_explanation *explanation);

#endif
