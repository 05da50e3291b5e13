#include "base/parallel.h"

#ifdef NIM_NO_THREADS

void nim_run_parallel(unsigned workers, nim_work *work, void *context) {
    (void)workers;
    work(context, 0);
}

#else

#include <pthread.h>

typedef struct {
    pthread_t thread;
    nim_work *work;
    void *context;
    unsigned number;
} worker;

static void *start(void *argument) {
    const worker *self = argument;
    self->work(self->context, self->number);
    return NULL;
}

void nim_run_parallel(unsigned workers, nim_work *work, void *context) {
    worker crew[NIM_MAX_THREADS];
    unsigned started = 1;
    for (; started < workers && started < NIM_MAX_THREADS; started++) {
        worker *next = &crew[started];
        *next = (worker){.work = work, .context = context, .number = started};
        if (pthread_create(&next->thread, NULL, start, next) != 0)
            break;
    }
    work(context, 0);
    while (--started > 0)
        pthread_join(crew[started].thread, NULL);
}

#endif
