/* How time and memory grow when each job is made ten times larger. */
#include <stdio.h>

#include "base/array.h"
#include "support/bench.h"

/* Both commands run with the size in $N. */
typedef struct {
    const char *name;
    long size;
    double work; /* how many times more there is to do at ten times the size */
    const char *prepare, *command;
} job;

#define PILES "awk -v n=$N 'BEGIN { while (n--) printf \"%d \", rand() * 1e9 }' >input"
#define LONG_GAME "nimsum $N --first take-one --second take-one --save input"

static const job jobs[] = {
    {"lines of a batch", 100000, 10,
     "awk -v n=$N 'BEGIN { while (n--) print n, int(rand() * 1e9), 7 }' >input",
     "nimsum solve --batch input"},
    {"piles, explained", 100000, 10, PILES, "nimsum solve --batch input --explain"},
    {"piles of misere Kayles", 100000, 10, PILES,
     "nimsum solve --batch input --game kayles --misere"},
    {"piles of Moore's Nim", 100000, 10, PILES, "nimsum solve --batch input --game moore:3"},
    {"moves played and saved", 100000, 10, "true", "rm -f input; " LONG_GAME},
    {"moves reviewed", 100000, 10, "rm -f input; " LONG_GAME, "nimsum review input"},
    {"positions graded", 20000, 10, "true",
     "nimsum grade perfect --start 99,99,99,99 --positions $N"},
    {"games of a tournament, stored", 50000, 10, "true",
     "rm -f games; nimsum tournament random hard --games $N --db games"},
    {"players, with a report", 50, 100, "true",
     "nimsum tournament $(yes random | head -n $N) --report page.html"},
    {"heaps of Officers, saved", 500000, 10, "true",
     "rm -f saved; nimsum values --game officers --to $N --checkpoint saved --format bfile"},
    {"heaps of 0.106, plotted", 10000000, 10, "true",
     "nimsum values --game 0.106 --to $N --plot plot.svg 2>&1"},
};

static bench_cost cost_at(const job *j, long size) {
    bench_command(1, "N=%ld; %s", size, j->prepare);
    return bench_command(2, "N=%ld; %s", size, j->command);
}

int main(void) {
    bench_start("Growth, at ten times the size");
    for (const job *j = jobs; j < jobs + NIM_LENGTH(jobs); j++) {
        bench_cost small = cost_at(j, j->size), large = cost_at(j, 10 * j->size);
        char name[100];
        snprintf(name, sizeof name, "%ld %s (%.2f s, %.0f MB)", 10 * j->size, j->name,
                 large.seconds, large.peak_bytes / 1e6);
        /* Half as much again is allowed for the caches. */
        bench_at_most(name, large.seconds / small.seconds, "x the time", 1.5 * j->work);
        bench_at_most("", large.peak_bytes / small.peak_bytes, "x the memory", j->work);
    }
    return 0;
}
