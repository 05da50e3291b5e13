#include "arena/process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/process/warden.h"
#include "base/error.h"
#include "base/limits.h"
#include "system/file.h"

enum {
    GLANCE_MS = 50, /* between looks for Ctrl-C, which interrupts only one thread */
    MAX_OUTPUT = 4000,
};

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void close_ends(nim_process *process) {
    close_end(&process->input);
    close_end(&process->unread);
    close_end(&process->output);
    close_end(&process->line);
    process->warden = 0;
}

nim_status nim_process_start(nim_process *process, const nim_launch *launch, nim_error *error) {
    int input[2] = {-1, -1}, output[2] = {-1, -1}, line[2] = {-1, -1};
    pid_t warden = -1;
    if (pipe(input) == 0 && pipe(output) == 0 && socketpair(AF_UNIX, SOCK_STREAM, 0, line) == 0 &&
        fcntl(input[1], F_SETFL, O_NONBLOCK) == 0 && fcntl(output[0], F_SETFL, O_NONBLOCK) == 0)
        warden = fork();
    if (warden == 0)
        nim_be_warden(launch, input[0], output[1], line[1]);
    nim_status status = warden < 0 ? nim_file_error("start", "a process", error) : NIM_OK;
    close_end(&output[1]);
    close_end(&line[1]);
    *process = (nim_process){warden, input[1], output[0], line[0], input[0], launch->cancelled};
    if (status != NIM_OK)
        close_ends(process);
    return status;
}

/* Waits up to `most_ms` for any event. With none in that time it is NIM_READY all the same. */
static nim_wait glance(const nim_process *process, struct pollfd *watched, nfds_t count,
                       int most_ms, double deadline) {
    double left_ms = (deadline - nim_clock()) * 1000;
    int wait_ms = left_ms <= 0 ? 0 : left_ms < most_ms ? (int)left_ms + 1 : most_ms;
    poll(watched, count, wait_ms);
    if (process->cancelled && process->cancelled())
        return NIM_INTERRUPTED;
    return left_ms <= 0 ? NIM_LATE : NIM_READY;
}

nim_wait nim_process_write(nim_process *process, const char *bytes, size_t length,
                           double deadline) {
    for (;;) {
        ssize_t written = write(process->input, bytes, length);
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
        if (length == 0)
            return NIM_READY;
        struct pollfd watched[] = {{process->input, POLLOUT}, {process->line, POLLIN}};
        nim_wait wait = glance(process, watched, 2, GLANCE_MS, deadline);
        if (wait != NIM_READY || watched[1].revents)
            return wait == NIM_READY ? NIM_GONE : wait;
    }
}

static bool has_unread(const nim_process *process) {
    int bytes = 0;
    return ioctl(process->unread, FIONREAD, &bytes) == 0 && bytes > 0;
}

/* No event marks a pipe's becoming empty, so this looks every millisecond. */
nim_wait nim_process_drain(nim_process *process, double deadline) {
    while (has_unread(process)) {
        struct pollfd watched[] = {{process->output, POLLIN}};
        nim_wait wait = glance(process, watched, 1, 1, deadline);
        if (wait != NIM_READY || watched[0].revents & POLLIN)
            return wait;
        if (watched[0].revents && has_unread(process))
            return NIM_GONE;
    }
    return NIM_READY;
}

nim_wait nim_process_read(nim_process *process, char *buffer, size_t size, size_t *length,
                          double deadline) {
    for (;;) {
        struct pollfd watched[] = {{process->output, POLLIN}};
        nim_wait wait = glance(process, watched, 1, GLANCE_MS, deadline);
        if (watched[0].revents && wait != NIM_INTERRUPTED) {
            ssize_t got = read(process->output, buffer + *length, size - *length);
            *length += got > 0 ? (size_t)got : 0;
            if (got >= 0 || errno != EAGAIN) /* the child can read its own output back */
                return got > 0 ? NIM_READY : NIM_GONE;
        }
        if (wait != NIM_READY)
            return wait;
    }
}

void nim_process_end_input(nim_process *process) {
    close_end(&process->input);
}

void nim_process_stop(nim_process *process, bool at_once, nim_obituary *obituary) {
    nim_process_end_input(process);
    if (at_once)
        send(process->line, "!", 1, MSG_NOSIGNAL);
    shutdown(process->line, SHUT_WR);
    kill(process->warden, SIGCONT); /* without a sandbox, a bot can pause its warden */
    size_t length = 0;
    while (length < sizeof *obituary) {
        ssize_t got = read(process->line, (char *)obituary + length, sizeof *obituary - length);
        if (got > 0)
            length += (size_t)got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    if (length < sizeof *obituary)
        *obituary = (nim_obituary){.fate = NIM_SIGNALLED, .code = SIGKILL};
    while (waitpid(process->warden, NULL, 0) < 0 && errno == EINTR)
        continue;
    close_ends(process);
}

nim_status nim_process_run(const nim_launch *launch, double seconds, nim_text *output,
                           nim_obituary *obituary, nim_error *error) {
    nim_launch patient = *launch;
    patient.grace_ms = 1000;
    nim_process process;
    NIM_TRY(nim_process_start(&process, &patient, error));
    nim_process_end_input(&process);
    double deadline = nim_clock() + seconds;
    nim_wait wait = NIM_READY;
    for (size_t room = MAX_OUTPUT; wait == NIM_READY && nim_clock() < deadline;) {
        char block[1 << 14];
        size_t length = 0;
        wait = nim_process_read(&process, block, sizeof block, &length, deadline);
        length = length < room ? length : room;
        nim_text_add_bytes(output, block, length);
        room -= length;
    }
    nim_process_stop(&process, wait != NIM_GONE, obituary);
    if (wait == NIM_INTERRUPTED)
        return NIM_FAIL(error, NIM_CANCELLED, "interrupted");
    return nim_text_status(output, error);
}

bool nim_ended_well(const nim_obituary *obituary) {
    return obituary->fate == NIM_EXITED && obituary->code == 0;
}

static const char *signal_name(int signal) {
    switch (signal) {
    case SIGSEGV:
        return "a segmentation fault";
    case SIGABRT:
        return "an abort";
    case SIGFPE:
        return "an arithmetic error, such as division by zero";
    case SIGXFSZ:
        return "writing too large a file";
    default:
        return "a signal";
    }
}

nim_error nim_describe_fate(const nim_obituary *obituary, uint64_t memory_bytes) {
    nim_error words;
    if (obituary->fate == NIM_EXITED)
        nim_error_set(&words, "exited with status %d", obituary->code);
    else if (obituary->fate == NIM_SIGNALLED)
        nim_error_set(&words, "was killed by %s (signal %d)", signal_name(obituary->code),
                      obituary->code);
    else if (obituary->fate == NIM_TOO_LARGE)
        nim_error_set(&words, "used more than %" PRIu64 " MB of memory", memory_bytes >> 20);
    else if (obituary->fate == NIM_TOO_MANY)
        nim_error_set(&words, "started too many processes or threads");
    else
        nim_error_set(&words, "stopped answering, and did not exit");
    return words;
}
