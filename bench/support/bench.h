/* Timing, and reporting against a goal. Machines differ and are noisy, so a goal is a ratio to a
 * baseline that is timed in the same run. */
#ifndef BENCH_SUPPORT_BENCH_H
#define BENCH_SUPPORT_BENCH_H

#include <nimsum/nimsum.h>

typedef struct {
    double seconds, cpu_seconds; /* the latter includes child processes */
    double peak_bytes;
} bench_cost;

/* Moves to a scratch folder that is removed at exit, with this build's nimsum first on the PATH
 * and $SOURCE naming the source tree, and prints the title. */
void bench_start(const char *title);

/* The least cost of `runs` runs of a shell command, whose output is thrown away. An exit status
 * other than 0 ends the benchmark. */
bench_cost bench_command(int runs, const char *format, ...) NIM_PRINTF(2);
/* This process's CPU seconds so far. */
double bench_cpu_clock(void);
/* How many times faster this machine is than the one that gave the peers' stated figures. It is
 * measured if NIMSUM_YARDSTICK names the yardstick program (see docs/performance.md); else 1. */
double bench_machine_speed(void);
/* Ends the benchmark if a library call failed. */
#define bench_check(call) bench_require((call) == NIM_OK, #call)
/* Ends the benchmark, and says `what` failed, unless it `holds`. */
void bench_require(bool holds, const char *what);

/* Writes a batch of seeded random positions, with piles from `least` to `most`. */
void bench_write_piles(const char *path, int lines, int piles, nim_size least, nim_size most);
/* The moves made in a tournament whose --json output is in this file. A forfeit ends the benchmark.
 */
double bench_moves_made(const char *path);

/* One row of the table: a figure with no goal, or with one that it must reach or stay under. */
void bench_report(const char *work, double figure, const char *unit);
void bench_at_least(const char *work, double figure, const char *unit, double goal);
void bench_at_most(const char *work, double figure, const char *unit, double goal);

#endif
