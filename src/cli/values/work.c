#include "cli/values/work.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/limits.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/show.h"
#include "system/file.h"

const cli_option cli_values_options[] = {
    {"threads", "N", "work on N threads (default: one for each processor)"},
    {"checkpoint", "FILE", "save the work here as it goes, and go on from it if it exists"},
    {"time-limit", "SECONDS", "stop after this long"},
    {"memory-limit", "MB", "stop when the values need more (default: a third of the machine's)"},
    {0},
};

/* Between saves: a tenth of the time so far within these bounds, and long enough that saving takes
 * a small share of the time. */
static const double least_gap = 1, most_gap = 300, work_per_save = 20;

static nim_status write_checkpoint(cli_values_work *work, nim_error *error) {
    double before = nim_clock();
    nim_text bytes = {0};
    nim_status status = nim_values_save(work->values, &bytes, error);
    if (status == NIM_OK)
        status = nim_write_text(work->checkpoint, &bytes, error);
    nim_text_free(&bytes);
    work->saved = nim_values_known(work->values);
    double now = nim_clock(), gap = fmin(fmax((now - work->started) / 10, least_gap), most_gap);
    work->next_save = now + fmax(gap, (now - before) * work_per_save);
    return status;
}

static bool report(void *context, const char *what, uint64_t done, uint64_t total) {
    cli_values_work *work = context;
    if (work->checkpoint && nim_clock() >= work->next_save)
        work->save_status = write_checkpoint(work, &work->save_error);
    nim_progress line = cli_progress();
    return work->save_status == NIM_OK && line.report(line.context, what, done, total);
}

/* A new checkpoint is written at once, so that a path that will not do shows before the work. */
static nim_status open_checkpoint(cli_values_work *work, nim_error *error) {
    if (strcmp(work->checkpoint, "-") == 0)
        return NIM_REJECT(error, "--checkpoint needs a file, to read and to write");
    if (!nim_file_has_data(work->checkpoint))
        return write_checkpoint(work, error);
    nim_text bytes = {0};
    nim_status status = nim_read_file(work->checkpoint, SIZE_MAX / 2, &bytes, error);
    if (status == NIM_OK) {
        status = nim_values_load(work->values, nim_text_string(&bytes), bytes.length, error);
        if (status != NIM_OK)
            nim_error_prefix(error, "%.100s: ", work->checkpoint);
    }
    nim_text_free(&bytes);
    work->saved = nim_values_known(work->values);
    work->next_save = nim_clock() + least_gap;
    return status;
}

nim_status cli_values_open(cli_values_work *work, const cli_call *call, bool timed,
                           nim_error *error) {
    *work = (cli_values_work){.checkpoint = cli_value(call, "checkpoint"), .started = nim_clock()};
    nim_limits limits;
    NIM_TRY(cli_limits(call, &limits, error));
    if (!timed && !cli_flag(call, "time-limit"))
        limits.seconds = UINT64_MAX;
    /* A checkpoint is a second copy while it is written. */
    if (!cli_flag(call, "memory-limit"))
        limits.memory_bytes =
            (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE) / 3;
    limits.progress = (nim_progress){report, work};
    NIM_TRY(cli_rules(call, &work->rules, NULL, error));
    NIM_TRY(nim_values_new(&work->values, work->rules, &limits, error));
    if (!work->checkpoint)
        return NIM_OK;
    cli_catch_interrupt();
    return open_checkpoint(work, error);
}

nim_status cli_values_run(cli_values_work *work, cli_values_goal *goal, nim_size last_heap,
                          nim_error *error) {
    nim_status status = goal(work->values, last_heap, error);
    cli_clear_progress();
    if (work->save_status != NIM_OK)
        return NIM_FAIL(error, work->save_status, "%s", work->save_error.message);
    if (work->checkpoint && work->saved != nim_values_known(work->values))
        NIM_TRY(write_checkpoint(work, error));
    if (status == NIM_CANCELLED)
        nim_error_set(error, "stopped; the same command goes on from %.200s", work->checkpoint);
    return status;
}

void cli_values_heading(const cli_values_work *work, nim_text *text) {
    cli_show_rules(work->rules, text);
    if (nim_rules_misere(work->rules))
        nim_text_add(text, "Nim values are those of normal play, where the last move wins.\n");
}

void cli_values_close(cli_values_work *work) {
    nim_values_free(work->values);
    nim_rules_free(work->rules);
}
