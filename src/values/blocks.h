/* The fast way to the values of a game with splits. */
#ifndef NIM_VALUES_BLOCKS_H
#define NIM_VALUES_BLOCKS_H

#include "values/generator.h"

/* The sequence must have reached NIM_FIRST_BLOCK, in values of one or two bytes that are at most
 * NIM_MAX_BLOCK_VALUE. A step ends once a value passes that. */
nim_status nim_blocks_advance(nim_loom *loom, const nim_split_game *game, size_t count,
                              nim_error *error);
void nim_blocks_release(void *state);

#endif
