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

/* Finds the mask with the fewest rare heaps. False if memory runs out. */
bool nim_choose_mask(const nim_split_game *game, const nim_sequence *values, nim_mask *mask);
/* Fills in the block's table of rare keys. */
void nim_apply_mask(nim_block *block, nim_mask mask);

#endif
