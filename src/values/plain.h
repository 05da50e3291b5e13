/* The definition of a nim value, followed to the letter. It serves small heaps, games that never
 * split, and values too large for the faster methods. */
#ifndef NIM_VALUES_PLAIN_H
#define NIM_VALUES_PLAIN_H

#include "values/generator.h"
#include "values/split_game.h"

nim_status nim_plain_advance(nim_loom *loom, const nim_split_game *game, size_t count,
                             nim_error *error);

#endif
