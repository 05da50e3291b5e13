/* A child process that cannot outlive us.
 *
 * Each runs under a warden: a small process of our own that keeps the end of its standard error,
 * watches its memory and its offspring, and kills them all when the line to us closes. The kernel
 * closes that line however we end, and it belongs to no one thread. */
#ifndef NIM_ARENA_PROCESS_PROCESS_H
#define NIM_ARENA_PROCESS_PROCESS_H

#include <sys/types.h>

#include <nimsum/base.h>

enum {
    NIM_MAX_PROCESSES = 32, /* in one child's family, with its sandbox */
    NIM_MAX_TASKS = 256,    /* their threads */
    NIM_SCRATCH_BYTES = 64 << 20,
    NIM_TAIL_BYTES = 2000,
};

typedef struct {
    char *const *command; /* the first word is a path */
    char *const *environment;
    uint64_t memory_bytes;
    int grace_ms;    /* how long it may take to exit at the end of its input */
    bool one_stream; /* standard error joins standard output */
    bool (*cancelled)(void);
    const char *folder; /* to start in; optional */
    unsigned user;      /* to become, unless 0 */
} nim_launch;

typedef enum {
    NIM_EXITED,
    NIM_SIGNALLED,
    NIM_STOPPED, /* by us */
    NIM_TOO_LARGE,
    NIM_TOO_MANY,
} nim_fate;

/* The warden's report. */
typedef struct {
    nim_fate fate;
    int code;                      /* the exit status, or the signal */
    char tail[NIM_TAIL_BYTES + 1]; /* the end of its standard error */
} nim_obituary;

/* {0} is no process. */
typedef struct {
    pid_t warden;
    int input, output, line;
    /* The child's own end of its input. It shows what is unread, and spares us SIGPIPE. */
    int unread;
    bool (*cancelled)(void);
} nim_process;

nim_status nim_process_start(nim_process *process, const nim_launch *launch, nim_error *error);

typedef enum {
    NIM_READY,
    NIM_LATE,
    NIM_GONE, /* its output has ended */
    NIM_INTERRUPTED,
} nim_wait;

/* Deadlines are on nim_clock. */
nim_wait nim_process_write(nim_process *process, const char *bytes, size_t length, double deadline);
/* Waits until the child has read all that was written. */
nim_wait nim_process_drain(nim_process *process, double deadline);
/* Adds at least one byte to the `*length` that the buffer holds. */
nim_wait nim_process_read(nim_process *process, char *buffer, size_t size, size_t *length,
                          double deadline);
void nim_process_end_input(nim_process *process);
/* Ends its input and waits out its grace, or kills it `at_once`. Its whole family is then gone. */
void nim_process_stop(nim_process *process, bool at_once, nim_obituary *obituary);

/* Runs a command without input for up to `seconds`, and appends the start of its output. */
nim_status nim_process_run(const nim_launch *launch, double seconds, nim_text *output,
                           nim_obituary *obituary, nim_error *error);

bool nim_ended_well(const nim_obituary *obituary);
/* "exited with status 1", "was killed by a signal (Segmentation fault)" and so on. */
nim_error nim_describe_fate(const nim_obituary *obituary, uint64_t memory_bytes);

#endif
