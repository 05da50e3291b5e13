#include "misere/share.h"

#include <stdatomic.h>

#include "base/limits.h"
#include "base/parallel.h"

enum {
    CHUNK = 1 << 13,          /* elements */
    STEPS_A_THREAD = 1 << 18, /* a few times the cost of starting one */
    STEPS_ALONE = 1 << 26,    /* after threads have cost time, as they do on a busy machine */
};

typedef struct {
    nim_pass *pass;
    void *context;
    uint32_t count;
    atomic_uint_fast32_t next;
    uint32_t own_count; /* what the calling thread did, and when it had finished */
    double own_end;
} sharing;

static void take_chunks(void *context, unsigned worker) {
    sharing *s = context;
    uint32_t done = 0;
    for (uint32_t first; (first = (uint32_t)atomic_fetch_add(&s->next, CHUNK)) < s->count;) {
        uint32_t length = s->count - first < CHUNK ? s->count - first : CHUNK;
        s->pass(s->context, first, first + length);
        done += length;
    }
    if (worker == 0) {
        s->own_count = done;
        s->own_end = nim_clock();
    }
}

/* Whether it was quicker than the calling thread would have been alone, at its own pace. */
static bool run_shared(sharing *s, unsigned threads) {
    double start = nim_clock();
    nim_run_parallel(threads, take_chunks, s);
    return (nim_clock() - start) * s->own_count < (s->own_end - start) * s->count;
}

bool nim_share(nim_budget *budget, uint32_t count, uint32_t steps_each, nim_pass *pass,
               void *context) {
    uint64_t steps = (uint64_t)count * steps_each, worth = steps / STEPS_A_THREAD;
    unsigned threads = worth < budget->limits.threads ? (unsigned)worth : budget->limits.threads;
    if (threads < 2 || budget->steps < budget->alone_until)
        pass(context, 0, count);
    else if (!run_shared(&(sharing){pass, context, count}, threads))
        budget->alone_until = budget->steps + STEPS_ALONE;
    return nim_spend(budget, steps);
}
