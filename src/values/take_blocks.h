/* Values of a subtraction game with many scattered takes, such as the primes, a block at a time.
 * A take is a probe like any other, whose value is 0. */
#ifndef NIM_VALUES_TAKE_BLOCKS_H
#define NIM_VALUES_TAKE_BLOCKS_H

#include "values/generator.h"

typedef struct nim_take_blocks nim_take_blocks;

/* Adds values until there are `count`, or a block is done. `takes` rise, and are all there are up
 * to a block past the sequence. It makes `*state` if that is NULL, and after it has added values
 * from elsewhere the caller must free that. NIM_LIMIT, perhaps with no message, if the
 * bitmaps or the sequence would be too large: the caller then goes on without blocks. */
nim_status nim_take_blocks_advance(nim_take_blocks **state, nim_loom *loom, const size_t *takes,
                                   size_t take_count, size_t count, nim_error *error);
void nim_take_blocks_free(nim_take_blocks *t);

#endif
