/* The generator interface: one way to add values to a sequence. Games in which a move only takes
 * stones have one, games in which it may split a heap have another, and a slow third serves any
 * game. */
#ifndef NIM_VALUES_GENERATOR_H
#define NIM_VALUES_GENERATOR_H

#include <nimsum/rules.h>

#include "values/kernel.h"
#include "values/period.h"

enum {
    NIM_STEP_EFFORT = 1 << 23 /* a few milliseconds */
};

/* What a generator works on. */
typedef struct {
    const nim_rules *rules;
    unsigned threads;
    const nim_kernel *kernel; /* NULL for the plain method only */
    nim_sequence sequence;
    /* NULL until a generator sets it. It follows from the sequence, so it can be dropped. */
    void *state;
    /* Roughly the processor cycles spent, but the same on every run. */
    uint64_t effort;
} nim_loom;

typedef struct {
    /* One step of some milliseconds: adds values until there are `count`, or stops short. The
     * state is dropped after a failure. */
    nim_status (*advance)(nim_loom *loom, size_t count, nim_error *error);
    nim_proof_rule (*proof_rule)(const nim_rules *rules);
    void (*release)(void *state);
} nim_generator;

extern const nim_generator nim_take_generator, nim_split_generator, nim_move_generator;

#endif
