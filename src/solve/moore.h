/* The two halves of the method for Moore's Nim. */
#ifndef NIM_SOLVE_MOORE_H
#define NIM_SOLVE_MOORE_H

#include "solve/method.h"
#include "solve/tally.h"

void nim_moore_explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                       nim_explanation *e);

#endif
