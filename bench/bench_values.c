/* Nim values, against the yardstick program in the same run. The command prints every value, and
 * the yardstick only the last. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/bench.h"

typedef struct {
    const char *game;
    long last_heap;
} row;

/* The rows of tests/data/value-digests.tsv. */
static const row tuned[] = {
    {"0.6", 1000000},    {"grundy", 600000}, {"0.161", 2000000},
    {"0.354", 4000000},  {"0.376", 400000},  {"0.104", 20000000},
    {"0.106", 20000000}, {"0.007", 150000},  {"0.06", 150000},
};

/* Other unsolved games. No constant of the engine was fitted to them. */
static const row untuned[] = {
    {"0.016", 200000}, {"0.127", 90000},    {"0.143", 700000}, {"0.142", 500000},
    {"0.362", 500000}, {"0.454", 10000000}, {"0.764", 200000}, {"0.644444", 60000},
    {"4.045", 300000}, {"0.0064", 80000},   {"0.135", 300000}, {"0.604", 150000},
};

static bench_cost listing(row r, int threads, const char *then) {
    return bench_command(3, "nimsum values --game %s --to %ld --format plain --threads %d %s",
                         r.game, r.last_heap, threads, then);
}

static const char *name_of(row r, const char *more) {
    static char name[100];
    snprintf(name, sizeof name, "%s to %ld%s", r.game, r.last_heap, more);
    return name;
}

static void one_thread(const row *rows, size_t count, const char *mean) {
    double logs = 0;
    for (const row *r = rows; r < rows + count; r++) {
        double ours = listing(*r, 1, "").cpu_seconds;
        bench_report(name_of(*r, ""), ours, "s");
        if (!getenv("NIMSUM_YARDSTICK"))
            continue;
        double theirs =
            bench_command(1, "\"$NIMSUM_YARDSTICK\" %s %ld", r->game, r->last_heap).cpu_seconds;
        bench_at_least("  against the yardstick", theirs / ours, "x", 2);
        logs += log(theirs / ours);
    }
    if (getenv("NIMSUM_YARDSTICK"))
        bench_at_least(mean, exp(logs / (double)count), "x", 5);
}

static void two_threads(void) {
    const row rows[] = {tuned[0], tuned[1], tuned[7]};
    for (const row *r = rows; r < rows + NIM_LENGTH(rows); r++)
        bench_at_least(name_of(*r, ", two threads against one"),
                       listing(*r, 1, "").seconds / listing(*r, 2, "").seconds, "x", 1.5);
}

/* 0.106 has the cheapest values of any game without a known short period. */
static void printing_and_memory(void) {
    row cheap = tuned[6];
    const char *quiet = "nimsum period --game %s --to %ld --threads 1; test $? = 3";
    double working = bench_command(3, quiet, cheap.game, cheap.last_heap).cpu_seconds;
    double piped = listing(cheap, 1, "| cat").cpu_seconds;
    bench_at_most(name_of(cheap, " into a pipe: printing's share"), 100 * (1 - working / piped),
                  "%", 50);
    cheap.last_heap *= 10;
    bench_at_most(name_of(cheap, ": memory"),
                  bench_command(1, quiet, cheap.game, cheap.last_heap).peak_bytes /
                      (double)cheap.last_heap,
                  "B a heap", 1.1);
}

int main(void) {
    bench_start("Nim values");
    one_thread(tuned, NIM_LENGTH(tuned), "geometric mean of the nine");
    one_thread(untuned, NIM_LENGTH(untuned), "geometric mean of the untuned games");
    two_threads();
    printing_and_memory();
    return 0;
}
