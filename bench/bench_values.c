/* Nim values, against the yardstick program in the same run. The command prints every value, and
 * the yardstick only the last. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/bench.h"
#include "values/values.h"

enum {
    RUNS = 3
};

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

/* Other unsolved games. A few of them have been profiled. */
static const row untuned[] = {
    {"0.016", 200000}, {"0.127", 90000},    {"0.143", 700000}, {"0.142", 500000},
    {"0.362", 500000}, {"0.454", 10000000}, {"0.764", 200000}, {"0.644444", 60000},
    {"4.045", 300000}, {"0.0064", 80000},   {"0.135", 300000}, {"0.604", 150000},
};

static bench_cost listing(row r, int threads, const char *then) {
    return bench_command(RUNS, "nimsum values --game %s --to %ld --format plain --threads %d %s",
                         r.game, r.last_heap, threads, then);
}

static const char *name_of(row r, const char *more) {
    static char name[100];
    snprintf(name, sizeof name, "%s to %ld%s", r.game, r.last_heap, more);
    return name;
}

/* The command always takes the widest kernel, so this calls the library, and prints nothing. */
static double by_kernel(row r, const nim_kernel *kernel) {
    nim_rules *rules;
    bench_check(nim_rules_new(&rules, &(nim_setup){.game = r.game}, NULL, NULL));
    double least = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        nim_values *values;
        bench_check(nim_values_new(&values, rules, NULL, NULL));
        values->loom.kernel = kernel;
        double start = bench_cpu_clock();
        bench_check(nim_values_extend(values, (nim_size)r.last_heap, NULL));
        least = fmin(least, bench_cpu_clock() - start);
        nim_values_free(values);
    }
    nim_rules_free(rules);
    return least;
}

/* `yardstick` has its seconds for each row, or is NULL. A NULL kernel stands for the command. */
static void compare(const row *rows, size_t count, const double *yardstick,
                    const nim_kernel *kernel) {
    double logs = 0;
    for (size_t i = 0; i < count; i++) {
        double ours = kernel ? by_kernel(rows[i], kernel) : listing(rows[i], 1, "").cpu_seconds;
        bench_report(name_of(rows[i], ""), ours, "s");
        if (yardstick) {
            bench_at_least("  against the yardstick", yardstick[i] / ours, "x", 2);
            logs += log(yardstick[i] / ours);
        }
    }
    if (yardstick)
        bench_at_least("geometric mean", exp(logs / (double)count), "x", 5);
}

static void one_thread(const row *rows, size_t count, const char *title) {
    double *yardstick = getenv("NIMSUM_YARDSTICK") ? calloc(count, sizeof *yardstick) : NULL;
    for (size_t i = 0; yardstick && i < count; i++)
        yardstick[i] =
            bench_command(1, "\"$NIMSUM_YARDSTICK\" %s %ld", rows[i].game, rows[i].last_heap)
                .cpu_seconds;
    printf(" %s, by the command\n", title);
    compare(rows, count, yardstick, NULL);
    for (size_t i = 0; nim_kernel_at(i); i++) {
        printf(" %s, by the %u-byte kernel\n", title, nim_kernel_at(i)->vector_bytes);
        compare(rows, count, yardstick, nim_kernel_at(i));
    }
    free(yardstick);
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
    double working = bench_command(RUNS, quiet, cheap.game, cheap.last_heap).cpu_seconds;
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
    one_thread(tuned, NIM_LENGTH(tuned), "The nine games");
    one_thread(untuned, NIM_LENGTH(untuned), "The untuned games");
    printf(" Threads, printing and memory\n");
    two_threads();
    printing_and_memory();
    return 0;
}
