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

/* Whether a heap is common gives one bit of its value from the others: the lowest that the mask
 * has. A mask that leaves few heaps rare has such a bit. */
static inline size_t nim_mask_implied_bit(nim_mask mask) {
    return (size_t)__builtin_ctzll(mask.bits / 2);
}

/* A value's code leaves that bit out, so two values share each code, and for any heap just one of
 * them is common. The code of an xor is the xor of the codes. */
static inline size_t nim_mask_code(nim_mask mask, size_t value) {
    size_t below = ((size_t)1 << nim_mask_implied_bit(mask)) - 1;
    return (value & below) | (value / 2 & ~below);
}

/* Finds the mask with the fewest rare heaps. False if memory runs out. */
bool nim_choose_mask(const nim_split_game *game, const nim_sequence *values, nim_mask *mask);
/* Fills in the block's table of rare keys, and its list of rare heaps. False if memory runs out. */
bool nim_apply_mask(nim_block *block, nim_mask mask);

#endif
