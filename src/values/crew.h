/* Threads that stand by, to share out batches of tasks that take only microseconds. */
#ifndef NIM_VALUES_CREW_H
#define NIM_VALUES_CREW_H

#include <stddef.h>

typedef struct nim_crew nim_crew;
typedef void nim_crew_job(nim_crew *crew, void *context);
typedef void nim_crew_task(void *context, size_t index);

/* Runs `job` on this thread, while the other threads wait for its batches. */
void nim_crew_run(unsigned threads, nim_crew_job *job, void *context);
/* Hands out tasks 0 to count - 1, and returns at once. The batch before must be finished. */
void nim_crew_offer(nim_crew *crew, size_t count, nim_crew_task *task, void *context);
/* Joins in the batch, if there is one, and returns when all of it is done. A job ends so too. */
void nim_crew_finish(nim_crew *crew);

#endif
