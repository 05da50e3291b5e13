#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "arena/process/host.h"

#include <unistd.h>

static void close_each_from(int first) {
    for (int last = getdtablesize(); first < last; first++)
        close(first);
}

#ifndef __linux__

bool nim_host_has_namespaces(void) {
    return false;
}

bool nim_host_counts_by_sandbox(void) {
    return false;
}

void nim_host_close_from(int first) {
    close_each_from(first);
}

void nim_host_adopt_orphans(void) {
}

void nim_host_die_with_parent(void) {
}

nim_census nim_host_census(int signal) {
    (void)signal;
    return (nim_census){0};
}

uint64_t nim_host_time_used(const nim_census *census) {
    (void)census;
    return 0;
}

#else

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <time.h>

#include "base/array.h"

bool nim_host_has_namespaces(void) {
    return true;
}

bool nim_host_counts_by_sandbox(void) {
    struct utsname system;
    if (getuid() == 0 || uname(&system) != 0)
        return false;
    return strverscmp(system.release, "5.14") >= 0;
}

void nim_host_close_from(int first) {
    if (syscall(SYS_close_range, first, ~0U, 0) != 0)
        close_each_from(first);
}

void nim_host_die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* The fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    PARENT = 4,
    THREADS = 20,
    RESIDENT_PAGES = 24,
};

typedef struct {
    long fields[RESIDENT_PAGES + 1];
} process_stat;

static bool read_stat(int proc, long pid, process_stat *stat) {
    char path[32] = "00000000000000000000/stat", *name = path + 20, text[1024];
    for (; pid > 0; pid /= 10)
        *--name = (char)('0' + pid % 10);
    int file = openat(proc, name, O_RDONLY);
    if (file < 0)
        return false;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[length > 0 ? length : 0] = '\0';
    const char *field = strrchr(text, ')'); /* the end of the second, which may hold anything */
    for (int i = 3; field && i <= RESIDENT_PAGES; i++)
        if ((field = strchr(field + 1, ' ')))
            stat->fields[i] = strtol(field, NULL, 10);
    return field != NULL;
}

typedef enum {
    KIN,
    STRANGER,
    UNCLEAR, /* it, or an ancestor, has just died */
} kinship;

static kinship trace(int proc, long pid, process_stat *stat) {
    if (!read_stat(proc, pid, stat))
        return UNCLEAR;
    for (process_stat ancestor = *stat; ancestor.fields[PARENT] != getpid();) {
        if (ancestor.fields[PARENT] <= 1)
            return STRANGER;
        if (!read_stat(proc, ancestor.fields[PARENT], &ancestor))
            return UNCLEAR;
    }
    return KIN;
}

/* A stranger never becomes kin, and a reused number gets a new inode: trace each only once.
 * Without a census to add to, all are known to be strangers. */
static void count(int proc, const struct dirent64 *entry, int signal, nim_census *census) {
    static ino64_t strangers[4096];
    long pid = strtol(entry->d_name, NULL, 10);
    ino64_t *known = &strangers[(size_t)pid % NIM_LENGTH(strangers)];
    if (pid <= 0 || *known == entry->d_ino)
        return;
    process_stat stat;
    kinship found = census ? trace(proc, pid, &stat) : STRANGER;
    if (found == STRANGER)
        *known = entry->d_ino;
    if (found != KIN)
        return;
    if (census->processes < NIM_CENSUS_NAMES)
        census->pids[census->processes] = (int)pid;
    census->processes++;
    census->tasks += (uint64_t)stat.fields[THREADS];
    census->bytes += (uint64_t)stat.fields[RESIDENT_PAGES] * (uint64_t)getpagesize();
    if (signal)
        kill((pid_t)pid, signal);
}

static void count_all(int signal, nim_census *census) {
    int proc = open("/proc", O_RDONLY | O_DIRECTORY);
    if (proc < 0)
        return;
    _Alignas(struct dirent64) char entries[1 << 14];
    for (long length; (length = syscall(SYS_getdents64, proc, entries, sizeof entries)) > 0;) {
        for (long at = 0; at < length;) {
            const struct dirent64 *entry = (const void *)(entries + at);
            count(proc, entry, signal, census);
            at += entry->d_reclen;
        }
    }
    close(proc);
}

void nim_host_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "nim-warden"); /* so that `killall nimsum` leaves it to tidy up */
    count_all(0, NULL);
}

nim_census nim_host_census(int signal) {
    nim_census census = {0};
    count_all(signal, &census);
    return census;
}

uint64_t nim_host_time_used(const nim_census *census) {
    uint64_t total = 0;
    for (size_t i = 0; i < census->processes && i < NIM_CENSUS_NAMES; i++) {
        clockid_t clock;
        struct timespec used;
        if (clock_getcpuclockid(census->pids[i], &clock) == 0 && clock_gettime(clock, &used) == 0)
            total += (uint64_t)used.tv_sec * 1000000000 + (uint64_t)used.tv_nsec;
    }
    return total;
}

#endif
