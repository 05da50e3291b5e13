/* The seam: all that the arena asks of Linux in particular. Elsewhere there is no sandbox and no
 * census, and a bot's family is its process group. None of this allocates. */
#ifndef NIM_ARENA_PROCESS_HOST_H
#define NIM_ARENA_PROCESS_HOST_H

#include <nimsum/base.h>

bool nim_host_has_namespaces(void);
/* Whether RLIMIT_NPROC, set inside a sandbox, counts that sandbox alone. It never binds root. */
bool nim_host_counts_by_sandbox(void);

void nim_host_close_from(int first);
/* Makes this process the parent of any descendant whose own parent dies. Call it before
 * there are any. */
void nim_host_adopt_orphans(void);
void nim_host_die_with_parent(void);

enum {
    NIM_CENSUS_NAMES = 32
};

typedef struct {
    uint64_t processes, tasks, bytes;
    int pids[NIM_CENSUS_NAMES]; /* the first few */
} nim_census;

/* Counts this process's descendants, and sends each the signal unless that is 0. */
nim_census nim_host_census(int signal);
/* The processor time that those whom it names have used by now, in nanoseconds. */
uint64_t nim_host_time_used(const nim_census *census);

#endif
