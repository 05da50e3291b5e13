/* This runs in the fork of a program with threads, one of which may have held a lock. So it
 * allocates nothing, and keeps to system calls. */
#include "arena/process/warden.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "arena/process/host.h"
#include "base/limits.h"

enum {
    LINE = 3,
    ERRORS = 4, /* where the child's standard error comes out */
    CANNOT_RUN = 127,
    MAX_SKIPS = 20,
};

static const double census_interval = 0.1; /* seconds */

typedef struct {
    const nim_launch *launch;
    pid_t child;
    bool ended;
    nim_obituary obituary;
    size_t tail_length;
    nim_census census;
    uint64_t time_used; /* by the family, just before that census */
    int skips_left;
} warden;

/* Leaves 0, 1 and 2 ready for the child, LINE and ERRORS for us, and nothing else open. */
static bool arrange_files(int input, int output, int line) {
    int kept[] = {input, output, output, line}, errors[2];
    for (int i = 0; i <= LINE; i++)
        kept[i] = fcntl(kept[i], F_DUPFD, ERRORS);
    for (int i = 0; i <= LINE; i++)
        if (dup2(kept[i], i) < 0)
            return false;
    nim_host_close_from(ERRORS);
    return pipe(errors) == 0 && dup2(errors[1], STDERR_FILENO) >= 0 && close(errors[1]) == 0 &&
           fcntl(ERRORS, F_SETFL, O_NONBLOCK) == 0;
}

static void set_limit(int resource, uint64_t most) {
    setrlimit(resource, &(struct rlimit){most, most});
}

static _Noreturn void give_up(void) {
    static const char complaint[] = "the system cannot run this program\n";
    (void)!write(STDERR_FILENO, complaint, sizeof complaint - 1);
    _exit(CANNOT_RUN);
}

static bool move_in(const nim_launch *launch) {
    unsigned id = launch->user;
    for (int end = 0; id && end < LINE; end++)
        (void)!fchown(end, id, id); /* or it could not open /dev/stdin */
    return (!id || (setgroups(0, NULL) == 0 && setgid(id) == 0 && setuid(id) == 0)) &&
           (!launch->folder || chdir(launch->folder) == 0);
}

static _Noreturn void be_child(const nim_launch *launch) {
    setpgid(0, 0);
    if (!move_in(launch))
        give_up();
    nim_host_die_with_parent();
    close(LINE);
    close(ERRORS);
    if (launch->one_stream)
        dup2(STDOUT_FILENO, STDERR_FILENO);

    /* The census enforces the limit on memory, and this stops what is too quick for it. It counts
     * writable memory only: RLIMIT_AS would stop Java and Node, which reserve far more. */
    set_limit(RLIMIT_DATA, 2 * launch->memory_bytes + (UINT64_C(1) << 30));
    set_limit(RLIMIT_FSIZE, NIM_SCRATCH_BYTES);
    set_limit(RLIMIT_CORE, 0);

    sigset_t none;
    sigemptyset(&none);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(launch->command[0], launch->command, launch->environment);
    give_up();
}

/* False if there was nothing to read, and then errno is EAGAIN unless there never will be. */
static bool keep_tail(warden *w) {
    char block[1 << 16], *tail = w->obituary.tail;
    errno = 0;
    ssize_t got = read(ERRORS, block, sizeof block);
    if (got <= 0)
        return false;
    size_t fresh = got < NIM_TAIL_BYTES ? (size_t)got : NIM_TAIL_BYTES;
    size_t old = w->tail_length + fresh > NIM_TAIL_BYTES ? NIM_TAIL_BYTES - fresh : w->tail_length;
    memmove(tail, tail + w->tail_length - old, old);
    w->tail_length = old;
    for (const char *c = block + got - fresh; c < block + got; c++)
        tail[w->tail_length++] = (char)(*c ? *c : '?');
    return true;
}

static void record(warden *w, nim_fate fate, int code) {
    if (!w->ended) {
        w->obituary.fate = fate;
        w->obituary.code = code;
    }
    w->ended = true;
}

/* Collects the dead, and says whether any of the family still lives. */
static bool reap(warden *w) {
    int status;
    pid_t dead;
    while ((dead = waitpid(-1, &status, WNOHANG)) > 0) {
        if (dead != w->child)
            continue;
        /* A sandbox or a shell passes a signal on as an exit status of 128 more. */
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        bool signalled = code > 128 && code < 128 + 32;
        record(w, signalled ? NIM_SIGNALLED : NIM_EXITED, signalled ? code - 128 : code);
    }
    return dead == 0;
}

/* A family that has not run cannot have grown, and in a tournament most are waiting their turn. */
static void take_census(warden *w) {
    uint64_t time_used = nim_host_time_used(&w->census);
    if (time_used == w->time_used && w->skips_left-- > 0)
        return;
    w->time_used = time_used;
    w->skips_left = MAX_SKIPS;
    w->census = nim_host_census(0);
    if (w->census.processes > NIM_MAX_PROCESSES || w->census.tasks > NIM_MAX_TASKS)
        record(w, NIM_TOO_MANY, 0);
    else if (w->census.bytes > w->launch->memory_bytes)
        record(w, NIM_TOO_LARGE, 0);
}

static void watch(warden *w) {
    sigset_t all_but_children;
    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    bool line_open = true, errors_open = true;
    double next_census = nim_clock() + census_interval, last_moment = 0;
    while (!w->ended) {
        fd_set ready;
        FD_ZERO(&ready);
        if (line_open)
            FD_SET(LINE, &ready);
        if (errors_open)
            FD_SET(ERRORS, &ready);
        double pause = next_census - nim_clock();
        struct timespec timeout = {.tv_nsec = pause > 0 ? (long)(pause * 1e9) : 0};
        if (pselect(ERRORS + 1, &ready, NULL, NULL, &timeout, &all_but_children) <= 0)
            FD_ZERO(&ready);
        reap(w);

        double now = nim_clock();
        if (FD_ISSET(ERRORS, &ready))
            errors_open = keep_tail(w) || errno == EAGAIN;
        if (FD_ISSET(LINE, &ready)) {
            char order;
            line_open = false;
            last_moment = read(LINE, &order, 1) == 1 ? now : now + w->launch->grace_ms / 1000.0;
        }
        if (now >= next_census) {
            take_census(w);
            next_census = nim_clock() + census_interval;
        }
        if (!line_open && now >= last_moment)
            record(w, NIM_STOPPED, 0);
    }
}

/* Killing the group is nearly always enough. Whoever has left it is found by the census. */
static void kill_family(warden *w) {
    kill(-w->child, SIGKILL);
    for (int round = 0; reap(w); round++) {
        nanosleep(&(struct timespec){.tv_nsec = 250000}, NULL);
        if (round >= 8)
            nim_host_census(SIGKILL);
    }
}

static void wake(int signal) {
    (void)signal;
}

_Noreturn void nim_be_warden(const nim_launch *launch, int input, int output, int line) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
    setsid(); /* out of reach of Ctrl-C, and of a kill aimed at the whole job */
    nim_host_adopt_orphans();

    warden w = {.launch = launch, .child = arrange_files(input, output, line) ? fork() : -1};
    if (w.child < 0)
        _exit(CANNOT_RUN);
    if (w.child == 0)
        be_child(launch);
    setpgid(w.child, w.child);
    for (int i = 0; i < LINE; i++)
        close(i);

    watch(&w);
    kill_family(&w);
    for (int blocks = 0; blocks < 16 && keep_tail(&w); blocks++)
        continue;
    (void)!write(LINE, &w.obituary, sizeof w.obituary);
    _exit(0);
}
