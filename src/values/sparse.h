/* Far options in a game with few rare heaps, found for a whole block at a time from bitmaps.
 *
 * A common value is tried with every rare heap as one part, which decides it. A rare value is
 * nearly always in reach, so it only needs a witness. It is tried with the parts that have been its
 * witnesses before, and a heap that none of those serves is searched, and teaches us another. */
#ifndef NIM_VALUES_SPARSE_H
#define NIM_VALUES_SPARSE_H

#include "values/crew.h"
#include "values/kernel.h"

typedef struct nim_sparse nim_sparse;

/* The block must have its table of rare keys, and must stay where it is. This and the others that
 * can fail do so only when memory runs out. */
nim_sparse *nim_sparse_new(nim_block *block, const nim_kernel *kernel, size_t least_depth);
void nim_sparse_free(nim_sparse *sparse);

/* Sets the far options by splitting, and `sure_below`, for a new block that follows a full one. */
void nim_sparse_fill(nim_sparse *sparse, nim_crew *crew, unsigned threads);
/* Adds the splits with a rare part, of any value, to the options of the block's next heap. */
void nim_sparse_complete(nim_sparse *sparse);

/* Notes that the last heap of the sequence is rare. */
bool nim_sparse_add_rare(nim_sparse *sparse);
/* Notes that a split with this take and this part has reached a rare value. */
bool nim_sparse_add_witness(nim_sparse *sparse, size_t target, size_t take, size_t part);
/* Scores such a split as a witness: by how many heaps it would serve, and what it would cost. */
size_t nim_sparse_score(const nim_sparse *sparse, size_t target, size_t take, size_t part);
/* Whether so much has changed that a new plan would be quicker. */
bool nim_sparse_is_stale(const nim_sparse *sparse);
/* The `least_depth` for that plan: how far back its bitmaps should reach. */
size_t nim_sparse_wanted_depth(const nim_sparse *sparse);

#endif
