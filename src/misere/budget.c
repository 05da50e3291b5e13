#include "misere/budget.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/limits.h"

enum {
    STEPS_BETWEEN_CHECKS = 1 << 19,
    SHARED_BLOCK = 1 << 15, /* bytes */
    ALIGNMENT = _Alignof(max_align_t),
};

struct nim_pool_block {
    struct nim_pool_block *next;
    uint64_t bytes;
    max_align_t items[];
};

void nim_budget_open(nim_budget *budget, const nim_limits *limits, double deadline,
                     uint64_t steps) {
    budget->status = NIM_OK;
    budget->limits = *limits;
    budget->deadline = deadline;
    budget->next_check = budget->steps;
    budget->last_step = budget->steps + steps;
    budget->paused = false;
}

bool nim_budget_fail(nim_budget *budget, nim_status status, const char *reason) {
    if (budget->status == NIM_OK)
        budget->status = NIM_FAIL(&budget->reason, status, "%s", reason);
    budget->next_check = 0;
    return false;
}

bool nim_budget_check(nim_budget *budget) {
    if (budget->status != NIM_OK)
        return false;
    budget->status =
        nim_report(&budget->limits.progress, budget->work, budget->done, 0, &budget->reason);
    if (budget->status == NIM_OK && nim_clock() >= budget->deadline)
        budget->status = NIM_FAIL(&budget->reason, NIM_LIMIT,
                                  "the limit of %" PRIu64 " s is up; --time-limit raises that",
                                  budget->limits.seconds);
    if (budget->status == NIM_OK && budget->steps >= budget->last_step) {
        budget->status = NIM_FAIL(&budget->reason, NIM_LIMIT, "paused");
        budget->paused = true;
    }
    if (budget->status != NIM_OK)
        return false;
    uint64_t next = budget->steps + STEPS_BETWEEN_CHECKS;
    budget->next_check = next < budget->last_step ? next : budget->last_step;
    return true;
}

bool nim_budget_has_room(nim_budget *budget, uint64_t count, size_t item_size) {
    uint64_t limit = budget->limits.memory_bytes;
    if (budget->bytes <= limit && count <= (limit - budget->bytes) / item_size)
        return true;
    nim_error reason;
    nim_error_set(&reason, "the tables need over %" PRIu64 " MB; --memory-limit raises that",
                  limit >> 20);
    return nim_budget_fail(budget, NIM_LIMIT, reason.message);
}

static void *add_block(nim_pool *pool, uint64_t count, size_t item_size) {
    if (!nim_budget_has_room(pool->budget, count, item_size))
        return NULL;
    struct nim_pool_block *block = NULL;
    uint64_t bytes = sizeof *block + count * item_size;
    if (bytes > SIZE_MAX / 2 || !(block = malloc((size_t)bytes))) {
        nim_budget_fail(pool->budget, NIM_NO_MEMORY, "out of memory");
        return NULL;
    }
    *block = (struct nim_pool_block){pool->blocks, bytes};
    pool->blocks = block;
    pool->budget->bytes += bytes;
    return block->items;
}

void *nim_pool_take(nim_pool *pool, uint64_t count, size_t item_size) {
    if (count > SHARED_BLOCK || count * item_size > SHARED_BLOCK / 4)
        return add_block(pool, count, item_size);
    size_t bytes = ((size_t)count * item_size / ALIGNMENT + 1) * ALIGNMENT;
    if (bytes > pool->spare_bytes) {
        char *block = add_block(pool, SHARED_BLOCK, 1);
        if (!block)
            return NULL;
        pool->spare = block;
        pool->spare_bytes = SHARED_BLOCK;
    }
    return pool->spare + (pool->spare_bytes -= bytes);
}

void *nim_pool_take_zeros(nim_pool *pool, uint64_t count, size_t item_size) {
    void *items = nim_pool_take(pool, count, item_size);
    return items ? memset(items, 0, (size_t)count * item_size) : NULL;
}

void *nim_pool_grow(nim_pool *pool, void *items, size_t *capacity, size_t needed,
                    size_t item_size) {
    uint64_t larger = (uint64_t)needed * 2 + 16;
    void *grown = nim_pool_take(pool, larger, item_size);
    if (!grown)
        return items;
    if (items)
        memcpy(grown, items, *capacity * item_size);
    *capacity = (size_t)larger;
    return grown;
}

void nim_pool_free(nim_pool *pool) {
    while (pool->blocks) {
        struct nim_pool_block *block = pool->blocks;
        pool->blocks = block->next;
        pool->budget->bytes -= block->bytes;
        free(block);
    }
    pool->spare_bytes = 0;
}
