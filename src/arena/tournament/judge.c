#include "arena/tournament/judge.h"

#include "base/error.h"

/* An entry is the piles, their count, and the ruling. It holds the whole position, so two never
 * pass for each other. */
enum {
    OUTCOME_MASK = 3,
    IS_OVER = 4,
    RULING_BITS = 3,
    COUNT_BITS = 4,
    PILE_BITS = 64 - COUNT_BITS - RULING_BITS,
};

/* 0 for a position that does not fit. */
static uint64_t key_of(const nim_position *position) {
    static const uint8_t widths[1 << COUNT_BITS] = {0, 57, 28, 19, 14, 11, 9, 8,
                                                    7, 6,  5,  5,  4,  4,  4, 3};
    _Static_assert(PILE_BITS == 57, "widths[count] is PILE_BITS / count");
    if (position->count >> COUNT_BITS)
        return 0;
    unsigned width = widths[position->count];
    uint64_t key = 0, all = 0;
    for (size_t i = 0; i < position->count; i++) {
        key = key << width | position->piles[i];
        all |= position->piles[i];
    }
    return all >> width ? 0 : key << COUNT_BITS | position->count;
}

nim_status nim_judge_position(nim_judge *judge, const nim_position *position, nim_ruling *ruling,
                              nim_error *error) {
    uint64_t key = key_of(position);
    uint64_t *entry = &judge->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - NIM_JUDGE_BITS)];
    if (key && *entry >> RULING_BITS == key) {
        *ruling = (nim_ruling){(nim_outcome)(*entry & OUTCOME_MASK), *entry & IS_OVER};
        return NIM_OK;
    }
    const nim_rules *rules = nim_solver_rules(judge->solver);
    bool over = !nim_rules_can_move(rules, position);
    nim_outcome outcome = nim_rules_misere(rules) ? NIM_WIN : NIM_LOSS;
    if (!over)
        NIM_TRY(nim_solve_outcome(judge->solver, position, &outcome, error));
    if (key)
        *entry = key << RULING_BITS | (over ? IS_OVER : 0) | outcome;
    *ruling = (nim_ruling){outcome, over};
    return NIM_OK;
}
