/* The one place where the library starts threads. */
#ifndef NIM_BASE_PARALLEL_H
#define NIM_BASE_PARALLEL_H

enum {
    NIM_MAX_THREADS = 256
};

typedef void nim_work(void *context, unsigned worker);

/* Runs `work` on up to `workers` threads at once, and returns when all have finished. Worker 0 is
 * the calling thread. The others may never start (the browser has no threads), so workers take
 * their tasks from a shared counter, and none waits for a task that nobody has taken. */
void nim_run_parallel(unsigned workers, nim_work *work, void *context);

#endif
