/* Keeping count of the time, work and memory that a quotient or a search uses. */
#ifndef NIM_MISERE_BUDGET_H
#define NIM_MISERE_BUDGET_H

#include <nimsum/base.h>

/* The first failure sticks until the next nim_budget_open. So the functions that draw on a budget
 * just return false or NULL, and their last caller reads the status and the reason here. */
typedef struct {
    nim_status status;
    nim_error reason;

    nim_limits limits;
    double deadline;
    uint64_t bytes;

    /* A step is about one table look-up. Steps share out work in the same way on every machine. */
    uint64_t steps, next_check, last_step;
    bool paused;          /* the status is NIM_LIMIT only because `last_step` has passed */
    uint64_t alone_until; /* no pass is shared among threads before this step */

    const char *work; /* for the progress callback */
    uint64_t done;
} nim_budget;

#define NIM_ALL_STEPS (UINT64_MAX / 2)

/* Begins a spell of work that may last until `deadline` on nim_clock, and take `steps` steps. */
void nim_budget_open(nim_budget *budget, const nim_limits *limits, double deadline, uint64_t steps);
/* Records a failure, unless there is one already. Always false. */
bool nim_budget_fail(nim_budget *budget, nim_status status, const char *reason);
/* Fails unless this many more items fit within the memory limit. */
bool nim_budget_has_room(nim_budget *budget, uint64_t count, size_t item_size);
/* The slow half of nim_spend: looks at the clock and reports progress. */
bool nim_budget_check(nim_budget *budget);

/* False if the work must stop. */
static inline bool nim_spend(nim_budget *budget, uint64_t steps) {
    budget->steps += steps;
    return budget->steps < budget->next_check || nim_budget_check(budget);
}

/* Memory that is charged to a budget, and freed all at once. Starts as {budget}. */
typedef struct {
    nim_budget *budget;
    struct nim_pool_block *blocks;
    char *spare; /* small arrays are cut from a shared block */
    size_t spare_bytes;
} nim_pool;

void *nim_pool_take(nim_pool *pool, uint64_t count, size_t item_size);
void *nim_pool_take_zeros(nim_pool *pool, uint64_t count, size_t item_size);
/* The slow half of NIM_POOL_RESERVE. Returns the array, which on failure is the old one. */
void *nim_pool_grow(nim_pool *pool, void *items, size_t *capacity, size_t needed, size_t item_size);
void nim_pool_free(nim_pool *pool);

/* These point `items` at so many new ones, and are false if that fails. */
#define NIM_TAKE(pool, items, count) ((items) = nim_pool_take(pool, count, sizeof *(items)))
#define NIM_TAKE_ZEROS(pool, items, count)                                                         \
    ((items) = nim_pool_take_zeros(pool, count, sizeof *(items)))
/* As NIM_RESERVE. The old array stays in the pool. */
#define NIM_POOL_RESERVE(pool, items, capacity, needed)                                            \
    ((needed) <= (capacity) ||                                                                     \
     ((items) = nim_pool_grow(pool, items, &(capacity), needed, sizeof *(items)),                  \
      (needed) <= (capacity)))

#endif
