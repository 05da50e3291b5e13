#include "values/witnesses.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    /* A near probe costs as much as very many far ones, so only one in so many is kept. */
    NEAR_WITNESS_COST = 200,
    /* A value may have one miss in each block for this many witnesses that it has. */
    WITNESSES_PER_MISS = 300,
    /* It may fall this many misses behind, by bad luck. */
    PATIENCE = 3,
    /* Each witness will serve many of the heaps that missed with it. So after this many for a value
     * in one block, only one in so many is kept. */
    FEW_OFFERS = 8,
    LESSONS_PER_TASK = 4,
    LATELY_BITS = 15,
};

/* The heaps of one block often offer the same witness. Each slot remembers the last that fell in
 * it. */
static bool is_repeat(nim_witnesses *w, nim_witness witness) {
    uint32_t hash = (uint32_t)((witness.part << 18) + (witness.value << 4) + witness.take) *
                    UINT32_C(0x9e3779b1);
    uint32_t *slot = &w->lately[hash >> (32 - LATELY_BITS)];
    bool repeat = *slot == hash;
    *slot = hash;
    return repeat;
}

static bool consider(nim_witnesses *w, nim_witness witness) {
    if (witness.part < NIM_BLOCK_HEAPS && ++w->near_offered % NEAR_WITNESS_COST != 0)
        return true;
    if (witness.take + witness.part > w->depth) {
        w->too_deep++;
        return true;
    }
    if (is_repeat(w, witness))
        return true;
    if (!NIM_RESERVE(w->kept, w->capacity, w->count + 1))
        return false;
    w->kept[w->count++] = witness;
    return true;
}

bool nim_witnesses_init(nim_witnesses *w, const nim_block *block, size_t depth,
                        const nim_witnesses *old) {
    *w = (nim_witnesses){
        .block = block,
        .depth = depth,
        .lately = calloc(1 << LATELY_BITS, sizeof *w->lately),
        .debts = calloc(block->bound, sizeof *w->debts),
        .offers = calloc(block->bound, sizeof *w->offers),
    };
    if (!w->lately || !w->debts || !w->offers || !nim_partners_init(&w->partners, block))
        return false;
    /* Near witnesses cost the most, and the longer sequence may have far ones to replace them. */
    for (size_t i = 0; old && i < old->count; i++)
        if (old->kept[i].part >= NIM_BLOCK_HEAPS && !consider(w, old->kept[i]))
            return false;
    return true;
}

void nim_witnesses_free(nim_witnesses *w) {
    nim_partners_free(&w->partners);
    free(w->kept);
    free(w->lately);
    free(w->lessons);
    free(w->debts);
    free(w->offers);
}

bool nim_witnesses_miss(nim_witnesses *w, nim_witness found) {
    uint32_t debt = w->debts[found.value];
    if (debt < (PATIENCE + 1) * WITNESSES_PER_MISS)
        w->debts[found.value] += WITNESSES_PER_MISS;
    if (debt < PATIENCE * WITNESSES_PER_MISS)
        return true;
    size_t offers = ++w->offers[found.value];
    if (offers > FEW_OFFERS && offers % FEW_OFFERS != 0)
        return true;
    if (!NIM_RESERVE(w->lessons, w->lesson_capacity, w->lesson_count + 1))
        return false;
    w->lessons[w->lesson_count++] = found;
    return true;
}

void nim_witnesses_end_block(nim_witnesses *w, size_t value, size_t probes) {
    w->offers[value] = 0;
    w->debts[value] = w->debts[value] > probes ? w->debts[value] - (uint32_t)probes : 0;
}

static void improve_lessons(void *context, size_t task) {
    nim_witnesses *w = context;
    size_t first = task * LESSONS_PER_TASK;
    for (size_t i = first; i < first + LESSONS_PER_TASK && i < w->lesson_count; i++)
        w->lessons[i] = nim_better_witness(&w->partners, w->block, w->lessons[i]);
}

bool nim_witnesses_learn(nim_witnesses *w, nim_crew *crew) {
    nim_crew_offer(crew, (w->lesson_count + LESSONS_PER_TASK - 1) / LESSONS_PER_TASK,
                   improve_lessons, w);
    nim_crew_finish(crew);
    for (size_t i = 0; i < w->lesson_count; i++)
        if (!consider(w, w->lessons[i]))
            return false;
    w->lesson_count = 0;
    return true;
}
