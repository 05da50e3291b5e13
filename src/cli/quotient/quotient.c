/* nimsum quotient */
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "base/error.h"
#include "base/limits.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/quotient/present.h"
#include "cli/setup.h"

static const double log_gap = 60; /* seconds between lines of progress, without a terminal */

typedef struct {
    nim_rules *rules;
    nim_quotient *quotient;
    nim_progress line;
    double next_log;
} building;

static bool report(void *context, const char *work, uint64_t done, uint64_t total) {
    building *b = context;
    nim_quotient_summary found = nim_quotient_summarise(b->quotient);
    char state[100];
    if (found.candidate_order > 0) {
        snprintf(state, sizeof state,
                 "heaps done; next: a candidate of order %" PRIu32 ", right below %" PRIu32
                 " copies",
                 found.candidate_order, found.candidate_copies);
        work = state;
    }
    if (nim_clock() >= b->next_log && !isatty(STDERR_FILENO)) {
        b->next_log = nim_clock() + log_gap;
        cli_warn("%" PRIu64 " %s", done, work);
    }
    return b->line.report(b->line.context, work, done, total);
}

/* A quotient is always that of misère play, so --misere goes without saying. */
static nim_status read_rules(const cli_call *call, nim_rules **rules, nim_error *error) {
    if (cli_flag(call, "normal"))
        return NIM_REJECT(error, "a quotient is for misère play; for normal play there are "
                                 "'nimsum values' and 'nimsum period'");
    nim_setup setup = {cli_value(call, "game"), cli_value(call, "take"), NIM_LAST_LOSES};
    return nim_rules_new(rules, &setup, NULL, error);
}

static void tell_what_stopped(nim_quotient_summary found, const nim_error *reason) {
    cli_warn("stopped at heap %" PRIu64 ": %s", found.last_heap + 1, reason->message);
    if (found.candidate_copies > 1)
        cli_warn("its last candidate had order %" PRIu32 " (the largest had %" PRIu32
                 "), and is right wherever that heap occurs fewer than %" PRIu32 " times",
                 found.candidate_order, found.largest_candidate_order, found.candidate_copies);
}

static nim_status build(cli_call *call, building *b, nim_error *error) {
    uint64_t last_heap = NIM_MAX_STONES;
    nim_limits limits;
    NIM_TRY(cli_number(call, "to", 0, NIM_MAX_STONES, &last_heap, error));
    NIM_TRY(cli_limits(call, &limits, error));
    NIM_TRY(read_rules(call, &b->rules, error));
    NIM_TRY(nim_quotient_new(&b->quotient, b->rules, error));
    b->line = limits.progress;
    b->next_log = nim_clock() + log_gap;
    limits.progress = (nim_progress){report, b};

    cli_catch_interrupt();
    nim_error reason;
    nim_status status = nim_quotient_extend(b->quotient, last_heap, &limits, &reason);
    cli_clear_progress();
    NIM_TRY(cli_print_quotient(b->rules, b->quotient, cli_flag(call, "json"),
                               status == NIM_OK ? NULL : reason.message, error));
    if (status == NIM_OK)
        return NIM_OK;
    NIM_TRY(cli_flush(error));
    tell_what_stopped(nim_quotient_summarise(b->quotient), &reason);
    call->exit = status == NIM_CANCELLED ? CLI_INTERRUPTED : CLI_NO_ANSWER;
    return NIM_OK;
}

static nim_status run(cli_call *call, nim_error *error) {
    building b = {0};
    nim_status status = build(call, &b, error);
    nim_quotient_free(b.quotient);
    nim_rules_free(b.rules);
    return status;
}

static const cli_option options[] = {
    {"to", "HEAP", "give the partial quotient for heaps up to this (default: go on to a period)"},
    {"threads", "N", "work on N threads (default: one for each processor)"},
    {"time-limit", "SECONDS", "stop after this long (default 20)"},
    {"memory-limit", "MB", "stop when the tables need more than this (default 1024)"},
    {0},
};

const cli_command cli_quotient_command = {
    .name = "quotient",
    .summary = "Work out and verify a game's misère quotient",
    .details = "It prints the monoid Q by generators and relations, its P-portion and each heap's "
               "element. A position is lost when the product of its heaps' elements is in P. Some "
               "quotients are infinite: at a limit (exit status 3) or after Ctrl-C, it prints the "
               "last partial one that it verified.",
    .example = "nimsum quotient --game kayles",
    .tables = {options, cli_rule_options},
    .run = run,
};
