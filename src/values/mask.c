#include "values/mask.h"

#include <stdlib.h>

/* If every split takes an odd number of stones, or every one an even number, then the parities of
 * the two parts give that of the heap, and parity can be one more bit of the value. */
static bool parity_carries(const nim_split_game *game) {
    for (size_t i = 0; i < game->splits.count; i++)
        if ((game->splits.takes[i] - game->splits.takes[0]) % 2)
            return false;
    return !game->unequal;
}

/* Turns the count of each key into the excess of rare heaps over common ones under each mask. */
static void walsh_hadamard(int64_t *counts, size_t size) {
    for (size_t half = 1; half < size; half *= 2)
        for (size_t i = 0; i < size; i = (i + half + 1) & ~half) {
            int64_t without = counts[i], with = counts[i + half];
            counts[i] = without + with;
            counts[i + half] = without - with;
        }
}

bool nim_choose_mask(const nim_split_game *game, const nim_sequence *values, nim_mask *mask) {
    const nim_sequence sequence = *values;
    size_t keys = nim_key(nim_sequence_bound(values), 0), take = game->splits.takes[0];
    int64_t *excess = calloc(keys, sizeof *excess);
    if (!excess)
        return false;
    for (size_t heap = 1; heap < sequence.count; heap++)
        excess[nim_key((size_t)nim_sequence_at(&sequence, heap), heap + take)]++;
    walsh_hadamard(excess, keys);
    size_t best = 0, step = parity_carries(game) ? 1 : 2;
    for (size_t bits = 0; bits < keys; bits += step)
        if (excess[bits] < excess[best])
            best = bits;
    *mask = (nim_mask){best, (size_t)((excess[0] + excess[best]) / 2)};
    free(excess);
    return true;
}

bool nim_apply_mask(nim_block *block, nim_mask mask) {
    size_t take = block->game->splits.takes[0];
    for (size_t key = 0; key < nim_key(block->bound + 1, 0); key++)
        block->rare[key] = !__builtin_parityll((key ^ take % 2) & mask.bits);
    block->masked = true;
    const nim_sequence sequence = *block->sequence;
    const bool *rare = block->rare;
    for (size_t heap = 1; heap < sequence.count; heap++)
        if (rare[nim_key((size_t)nim_sequence_at(&sequence, heap), heap)] &&
            !nim_block_add_rare(block, heap))
            return false;
    return true;
}
