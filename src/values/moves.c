/* Values of any other game on one pile at a time, straight from its list of moves. Nothing is known
 * of how far back those reach, so no period is ever claimed. */
#include <stdlib.h>

#include "base/error.h"
#include "values/generator.h"

static nim_status add_value(nim_loom *loom, nim_error *error) {
    nim_sequence *sequence = &loom->sequence;
    bool *seen = calloc(nim_sequence_bound(sequence) + 1, sizeof *seen);
    if (!seen)
        return NIM_OUT_OF_MEMORY(error);
    nim_size heap = sequence->count;
    const nim_position position = {&heap, 1, 1};
    for (nim_move move = {0}; heap > 0 && nim_rules_next_move(loom->rules, &position, &move);) {
        size_t left = (size_t)move.parts[0].left;
        size_t right = (size_t)(heap - move.parts[0].take) - left;
        seen[nim_sequence_at(sequence, left) ^ nim_sequence_at(sequence, right)] = true;
        loom->effort += 20;
    }
    size_t value = 0;
    while (seen[value])
        value++;
    free(seen);
    return nim_sequence_add(sequence, value, error);
}

static nim_status advance(nim_loom *loom, size_t count, nim_error *error) {
    uint64_t stop = loom->effort + NIM_STEP_EFFORT;
    for (; loom->sequence.count < count && loom->effort < stop; loom->effort += 100)
        NIM_TRY(add_value(loom, error));
    return NIM_OK;
}

static nim_proof_rule proof_rule(const nim_rules *rules) {
    (void)rules;
    return (nim_proof_rule){0};
}

const nim_generator nim_move_generator = {advance, proof_rule, free};
