/* The positions that a strategy is asked about. One exam serves a whole class. */
#ifndef NIM_ARENA_GRADING_EXAM_H
#define NIM_ARENA_GRADING_EXAM_H

#include <nimsum/solver.h>

#include "base/wide.h"

enum {
    NIM_USUAL_EXAM_SIZE = 20000
};

typedef struct {
    nim_position position; /* has a legal move; its piles are the exam's */
    nim_outcome outcome;
    nim_wide stones;
} nim_question;

/* Starts as {0}. */
typedef struct {
    size_t count, capacity;
    nim_question *questions; /* fewest stones first */
    nim_position piles;      /* those of all the questions, end to end */
    size_t winning, unknown; /* questions with these outcomes */
    bool sampled;            /* false if it has every position that the start can reach */
    uint64_t seed;
} nim_exam;

/* Every position that can be reached from `start` under the solver's rules, or a sample of them if
 * there are more than `most`. */
nim_status nim_exam_set(nim_exam *exam, nim_solver *solver, const nim_position *start, size_t most,
                        uint64_t seed, nim_error *error);
void nim_exam_free(nim_exam *exam);

#endif
