#include "cli/progress.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"

enum {
    BAR_WIDTH = 24
};

static const double patience = 0.5, redraw = 0.1; /* seconds */

static atomic_bool interrupted;
static double next_draw; /* 0 until some work reports */
static bool drawn;

static void note_interrupt(int signal) {
    (void)signal;
    interrupted = true;
}

void cli_catch_interrupt(void) {
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool cli_interrupted(void) {
    return interrupted;
}

static void draw(const char *work, uint64_t done, uint64_t total) {
    fputs("\r\033[K", stderr);
    if (total > 0 && done <= total) {
        static const char bar[] = "########################........................";
        int filled = (int)((double)done / (double)total * BAR_WIDTH);
        fprintf(stderr, "[%.*s] %" PRIu64 " of %" PRIu64 " %s", BAR_WIDTH, bar + BAR_WIDTH - filled,
                done, total, work);
    } else {
        fprintf(stderr, "%" PRIu64 " %s", done, work);
    }
    drawn = true;
}

static bool report(void *context, const char *work, uint64_t done, uint64_t total) {
    (void)context;
    double now = nim_clock();
    if (next_draw == 0) {
        next_draw = now + patience;
    } else if (now >= next_draw) {
        next_draw = now + redraw;
        if (isatty(STDERR_FILENO))
            draw(work, done, total);
    }
    return !interrupted;
}

nim_progress cli_progress(void) {
    return (nim_progress){report, NULL};
}

void cli_clear_progress(void) {
    if (drawn)
        fputs("\r\033[K", stderr);
    drawn = false;
    next_draw = 0;
}
