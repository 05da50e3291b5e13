/* Rows of bits, with one bit in each for every recent heap. They move on a block at a time. */
#ifndef NIM_VALUES_BITMAPS_H
#define NIM_VALUES_BITMAPS_H

#include "values/block.h"

typedef struct {
    uint8_t *now; /* in row 0, the byte of the block's first heap; two blocks of zeros follow */
    /* Between rows. For a and b below 4, (a ^ b) * stride is a * stride ^ b * stride. */
    size_t stride;
    size_t rows;
    size_t depth; /* how many heaps before the block they hold */
    uint8_t *bytes;
} nim_bitmaps;

/* All zeros, and as deep as is wanted, if that takes no more than a fair share of `max_bytes`. */
bool nim_bitmaps_init(nim_bitmaps *bitmaps, size_t rows, size_t depth, uint64_t max_bytes);
void nim_bitmaps_free(nim_bitmaps *bitmaps);
bool nim_bitmaps_could_deepen(const nim_bitmaps *bitmaps, uint64_t max_bytes);

/* To the next block. */
void nim_bitmaps_move_on(nim_bitmaps *bitmaps);

#endif
