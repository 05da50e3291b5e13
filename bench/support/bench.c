#include "support/bench.h"

#include <inttypes.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/limits.h"
#include "base/text.h"

static char folder[] = "/tmp/nimsum-bench-XXXXXX";

void bench_require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "the benchmark failed: %s\n", what);
    exit(EXIT_FAILURE);
}

static void remove_folder(void) {
    bench_command(1, "rm -rf %s", folder);
}

void bench_start(const char *title) {
    nim_text path = {0};
    nim_text_printf(&path, "%s:%s", BUILD_DIR, getenv("PATH"));
    setenv("PATH", nim_text_string(&path), 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    nim_text_free(&path);
    bench_require(mkdtemp(folder) && chdir(folder) == 0, folder);
    atexit(remove_folder);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("\n%s\n", title);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

static bench_cost run_once(const char *command) {
    double start = nim_clock();
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout))
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status;
    struct rusage usage;
    bench_require(child > 0 && wait4(child, &status, 0, &usage) > 0 && status == 0, command);
    return (bench_cost){
        .seconds = nim_clock() - start,
        .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
        .peak_bytes = (double)usage.ru_maxrss * 1024,
    };
}

bench_cost bench_command(int runs, const char *format, ...) {
    nim_text command = {0};
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(&command, format, arguments);
    va_end(arguments);
    bench_cost least = {INFINITY, INFINITY, INFINITY};
    while (runs-- > 0) {
        bench_cost cost = run_once(nim_text_string(&command));
        least.seconds = fmin(least.seconds, cost.seconds);
        least.cpu_seconds = fmin(least.cpu_seconds, cost.cpu_seconds);
        least.peak_bytes = fmin(least.peak_bytes, cost.peak_bytes);
    }
    nim_text_free(&command);
    return least;
}

double bench_cpu_clock(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

double bench_machine_speed(void) {
    static double speed;
    if (speed > 0)
        return speed;
    if (!getenv("NIMSUM_YARDSTICK")) {
        printf(
            "  (NIMSUM_YARDSTICK is not set, so peers' figures are not scaled to this machine)\n");
        return speed = 1;
    }
    speed = 1.85 / bench_command(2, "\"$NIMSUM_YARDSTICK\" 0.007 100000").cpu_seconds;
    bench_report("this machine against the peers' machine", speed, "x");
    return speed;
}

void bench_write_piles(const char *path, int lines, int piles, nim_size least, nim_size most) {
    FILE *file = fopen(path, "w");
    bench_require(file, path);
    nim_random random = {1};
    for (int pile = 1; pile <= lines * piles; pile++)
        fprintf(file, "%" PRIu64 "%c", least + nim_random_below(&random, most - least + 1),
                pile % piles ? ' ' : '\n');
    bench_require(fclose(file) == 0, path);
}

double bench_moves_made(const char *path) {
    json_t *result = json_load_file(path, 0, NULL), *standings;
    double moves;
    bench_require(json_unpack(result, "{s:F,s:o}", "moves", &moves, "standings", &standings) == 0,
                  path);
    for (size_t i = 0; i < json_array_size(standings); i++)
        bench_require(json_is_null(json_object_get(json_array_get(standings, i), "fault")),
                      "a player forfeited");
    json_decref(result);
    return moves;
}

static void print_figure(const char *work, double figure, const char *unit) {
    printf("  %-58s %10.*f %-10s", work, figure >= 100 ? 0 : figure >= 1 ? 2 : 3, figure, unit);
}

void bench_report(const char *work, double figure, const char *unit) {
    print_figure(work, figure, unit);
    printf("\n");
}

void bench_at_least(const char *work, double figure, const char *unit, double goal) {
    print_figure(work, figure, unit);
    printf(" goal >= %g: %s\n", goal, figure >= goal ? "met" : "MISSED");
}

void bench_at_most(const char *work, double figure, const char *unit, double goal) {
    print_figure(work, figure, unit);
    printf(" goal <= %g: %s\n", goal, figure <= goal ? "met" : "MISSED");
}
