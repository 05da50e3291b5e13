/* The values of recent heaps, as the two sets of bitmaps that sparse.c probes. */
#ifndef NIM_VALUES_RECENT_H
#define NIM_VALUES_RECENT_H

#include "values/kernel.h"
#include "values/mask.h"

typedef struct {
    const nim_kernel *kernel;
    const nim_block *block;
    nim_mask mask;
    nim_bitmaps by_value; /* every heap */
    nim_bitmaps by_code;  /* the common ones */
    size_t codes;
    /* With each code: the value that is common in an even heap, and the other. Both rise. */
    uint16_t *decoded[2];
} nim_recent;

/* Takes in the end of the sequence, by way of the block's values. The block must have its table of
 * rare keys. On failure the result must still be freed. */
bool nim_recent_init(nim_recent *recent, const nim_kernel *kernel, nim_block *block, nim_mask mask,
                     size_t value_depth, size_t code_depth);
void nim_recent_free(nim_recent *recent);

/* Takes in the last `count` of the block's values, which end before the heap `end`, and moves on.
 */
void nim_recent_add(nim_recent *recent, size_t count, size_t end);

#endif
