#include "misere/share.h"

#include <stdatomic.h>

#include "base/parallel.h"

enum {
    CHUNK = 1 << 13,          /* elements */
    STEPS_A_THREAD = 1 << 18, /* a few times the cost of starting one */
};

typedef struct {
    nim_pass *pass;
    void *context;
    uint32_t count;
    atomic_uint_fast32_t next;
} sharing;

static void take_chunks(void *context, unsigned worker) {
    (void)worker;
    sharing *s = context;
    for (uint32_t first; (first = (uint32_t)atomic_fetch_add(&s->next, CHUNK)) < s->count;)
        s->pass(s->context, first, s->count - first < CHUNK ? s->count : first + CHUNK);
}

bool nim_share(nim_budget *budget, uint32_t count, uint32_t steps_each, nim_pass *pass,
               void *context) {
    uint64_t steps = (uint64_t)count * steps_each, worth = steps / STEPS_A_THREAD;
    unsigned threads = worth < budget->limits.threads ? (unsigned)worth : budget->limits.threads;
    if (threads < 2)
        pass(context, 0, count);
    else
        nim_run_parallel(threads, take_chunks, &(sharing){pass, context, count});
    return nim_spend(budget, steps);
}
