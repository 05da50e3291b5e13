/* Waking a sleeping thread takes as long as a task does, so the threads spin. */
#include "values/crew.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/parallel.h"

enum {
    SPINS_PER_YIELD = 2000
};

/* Tasks are numbered on from one batch to the next, so a slow thread cannot take an old number. */
struct nim_crew {
    nim_crew_job *job;
    void *job_context;
    nim_crew_task *task;
    void *task_context;
    size_t batch_start;
    atomic_size_t offered, taken, finished;
    atomic_bool over;
};

/* On a busy machine, the thread that we wait for may need this processor. */
static void idle(unsigned *spins) {
#ifndef NIM_NO_THREADS
    if (++*spins % SPINS_PER_YIELD == 0)
        sched_yield();
#else
    (void)spins;
#endif
}

static void take_tasks(nim_crew *crew) {
    for (size_t next = crew->taken; next < crew->offered; next = crew->taken)
        if (atomic_compare_exchange_strong(&crew->taken, &next, next + 1)) {
            crew->task(crew->task_context, next - crew->batch_start);
            crew->finished++;
        }
}

static void serve(void *context, unsigned worker) {
    nim_crew *crew = context;
    if (worker == 0) {
        crew->job(crew, crew->job_context);
        nim_crew_finish(crew);
        crew->over = true;
    }
    for (unsigned spins = 0; !crew->over; idle(&spins))
        take_tasks(crew);
}

void nim_crew_run(unsigned threads, nim_crew_job *job, void *context) {
    nim_crew crew = {.job = job, .job_context = context};
    nim_run_parallel(threads, serve, &crew);
}

void nim_crew_offer(nim_crew *crew, size_t count, nim_crew_task *task, void *context) {
    crew->task = task;
    crew->task_context = context;
    crew->batch_start = crew->offered;
    crew->offered += count;
}

void nim_crew_finish(nim_crew *crew) {
    take_tasks(crew);
    for (unsigned spins = 0; crew->finished != crew->offered;)
        idle(&spins);
}
