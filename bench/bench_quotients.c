/* Misère quotients against MisereSolver, and misère play through each interface. */
#include <math.h>
#include <stdio.h>

#include "base/array.h"
#include "support/bench.h"

typedef struct {
    const char *options;
    double peer_seconds;
} race;

/* On the peers' machine. */
static const race standard[] = {
    {"--game 0.4107", 23.3},
    {"--game 0.644", 10.5},
    {"--game 0.07 --to 33", 11.0},
    {"--game 0.26 --to 60", 33.3},
};

/* Codes drawn at random. These times are from a faster machine, and leave out
 * Java's start, compiler and collector, so they flatter the peer. */
static const race untuned[] = {
    {"--game 0.371 --to 13", 5.1},      {"--game 0.715 --to 13", 1.37},
    {"--game 0.2164 --to 33", 2.1},     {"--game 0.457 --to 33", 5.5},
    {"--game 0.66464 --to 400", 0.227}, {"--game 0.616 --to 12", 4.8},
    {"--game 0.735 --to 26", 0.59},     {"--game 0.0072 --to 42", 1.83},
};

static void run_races(const race *races, size_t count) {
    double speed = bench_machine_speed(), logs = 0;
    for (const race *r = races; r < races + count; r++) {
        double ours =
            bench_command(3, "exec nimsum quotient --threads 1 %s", r->options).cpu_seconds;
        double gain = r->peer_seconds / speed / ours;
        char work[80];
        snprintf(work, sizeof work, "quotient %s (%.0f ms)", r->options, ours * 1000);
        bench_at_least(work, gain, "x MisereSolver", 4);
        logs += log(gain);
    }
    bench_at_least("  geometric mean", exp(logs / (double)count), "x MisereSolver", 10);
}

/* The memory limit stops both at the same candidate. */
static void threads(void) {
    const char *command = "nimsum quotient --game 0.6 --memory-limit 500 --time-limit 100";
    bench_cost one = bench_command(1, "%s --threads 1 2>&1; test $? = 3", command);
    bench_cost two = bench_command(1, "%s --threads 2 2>&1; test $? = 3", command);
    bench_report("0.6 at heap 17, until 500 MB are full", one.seconds, "s");
    bench_at_least("  on two threads", one.seconds / two.seconds, "x", 1.1);
    bench_at_most("  its memory", one.peak_bytes / (1 << 20), "MB", 600);
}

/* The heaps are cheap and have no period, so there are millions to print. */
static void many_heaps(void) {
    bench_cost cost = bench_command(
        1, "nimsum quotient --take 1,5000000000 --memory-limit 100 2>&1; test $? = 3");
    bench_at_most("ten million heaps within 100 MB, and printed", cost.peak_bytes / (1 << 20), "MB",
                  120);
}

static void positions(void) {
    static const char *const hard[] = {
        "0.26 13 17 31",
        "0.137 96",
        "grundy 94",
        "kayles 20 25 30",
        "kayles 999999999999999999 1000000000000000000 1000000000000000007",
        "grundy 130",
        "0.6 100",
    };
    for (size_t i = 0; i < NIM_LENGTH(hard); i++) {
        char work[60];
        snprintf(work, sizeof work, "solve --misere --game %.32s", hard[i]);
        bench_cost cost = bench_command(2, "exec nimsum solve --misere --game %s", hard[i]);
        bench_at_most(work, cost.cpu_seconds * 1000, "ms", 2000);
    }
}

static void batch(const char *game, int lines, uint64_t least, uint64_t most) {
    bench_write_piles("positions", lines, 4, least, most);
    bench_cost cost = bench_command(
        2, "exec nimsum solve --misere --game %s --max-moves 3 --batch positions", game);
    char work[80];
    snprintf(work, sizeof work, "a batch in misere %s, four piles to %.3g", game, (double)most);
    bench_report(work, cost.cpu_seconds / lines * 1e6, "us each");
}

int main(void) {
    bench_start("Misère quotients");
    run_races(standard, NIM_LENGTH(standard));
    run_races(untuned, NIM_LENGTH(untuned));
    threads();
    many_heaps();
    positions();
    batch("kayles", 200000, 100, NIM_MAX_STONES);
    batch("dawson-kayles", 200000, 20, 33);
    batch("grundy", 20000, 20, 40);
    const char *play = "exec nimsum --misere --game grundy 60 --first perfect --second perfect";
    bench_at_most("a whole game of misere grundy from 60, with its review",
                  bench_command(2, "%s", play).cpu_seconds * 1000, "ms", 1000);
    return 0;
}
