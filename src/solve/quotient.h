/* The parts of the quotient method that only read a quotient, which must cover every pile. */
#ifndef NIM_SOLVE_QUOTIENT_H
#define NIM_SOLVE_QUOTIENT_H

#include "misere/engine.h"
#include "solve/method.h"

nim_element nim_product_of(const nim_quotient *q, const nim_position *position);

/* Working space for listing moves. Starts as {0}. */
typedef struct {
    nim_element *tails; /* the product of the piles after each one */
    bool *barren;       /* by size: such a pile was searched in vain */
    size_t tails_capacity, barren_capacity;
} nim_move_finder;

nim_status nim_offer_quotient_moves(nim_move_finder *finder, const nim_quotient *q,
                                    const nim_position *position, nim_move_sink *sink,
                                    nim_error *error);
void nim_move_finder_free(nim_move_finder *finder);

void nim_explain_by_quotient(const nim_quotient *q, const nim_position *position,
                             const nim_answer *answer, nim_explanation *e);

#endif
