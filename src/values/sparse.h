/* Far options in a game with few rare heaps, found for a whole block at a time from bitmaps.
 *
 * A common value is tried with every rare heap as one part, which decides it. A rare value is
 * nearly always in reach, so it only needs a witness. It is tried with the parts that have been its
 * witnesses before. A heap that none of those serves is searched, and may teach us another. */
#ifndef NIM_VALUES_SPARSE_H
#define NIM_VALUES_SPARSE_H

#include "values/crew.h"
#include "values/kernel.h"
#include "values/mask.h"
#include "values/partners.h"

typedef struct nim_sparse nim_sparse;

typedef struct {
    const nim_kernel *kernel;
    nim_mask mask;
    bool work_ahead; /* other threads will start on each block during the one before */
} nim_sparse_plan;

/* The block must have the mask applied, and stay where it is. `old`, if there is one,
 * passes on what it has learnt. This and the others that can fail do so only when memory runs out.
 */
nim_sparse *nim_sparse_new(nim_block *block, nim_sparse_plan plan, const nim_sparse *old);
void nim_sparse_free(nim_sparse *sparse);

/* Sets the far options by splitting, and `sure_below`, for a new block that follows a full one. It
 * may leave the crew at work on the next. */
bool nim_sparse_fill(nim_sparse *sparse, nim_crew *crew);
/* Makes every common value sure for the block's next heap, which must have its near options. */
void nim_sparse_complete(nim_sparse *sparse);

/* Notes that the block's next heap had to be searched, and the witness that was found. */
bool nim_sparse_missed(nim_sparse *sparse, nim_witness found);

/* Whether so much has changed that a new plan would be quicker. */
bool nim_sparse_is_stale(const nim_sparse *sparse);

#endif
