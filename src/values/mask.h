/* The sparse space. In many games some mask has an odd number of bits in common with nearly every
 * heap's value. Those values are common, and the others are rare. The xor of two common values is
 * rare, so only a split with a rare part can reach a common value. */
#ifndef NIM_VALUES_MASK_H
#define NIM_VALUES_MASK_H

#include "values/block.h"

typedef struct {
    size_t bits;       /* of a nim_key, whose heap is counted with the stones that a split takes */
    size_t rare_heaps; /* under it, so far */
} nim_mask;

static inline bool nim_mask_has_parity(nim_mask mask) {
    return mask.bits % 2;
}

/* Among common values, or among rare ones, the mask's lowest bit follows from the others. A value's
 * code leaves that bit out. Codes keep their order, and the code of an xor is the xor of the codes.
 */
static inline size_t nim_mask_code(nim_mask mask, size_t value) {
    if (nim_mask_has_parity(mask))
        return value;
    size_t below = (mask.bits & -mask.bits) / 2 - 1;
    return (value & below) | (value / 2 & ~below);
}

/* Finds the mask with the fewest rare heaps. False if memory runs out. */
bool nim_choose_mask(const nim_split_game *game, const nim_sequence *values, nim_mask *mask);
/* Fills in the block's table of rare keys. */
void nim_apply_mask(nim_block *block, nim_mask mask);

#endif
