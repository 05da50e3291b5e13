/* Users' programs: moves over pipes, and how soon a student gets a grade. */
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/bench.h"

enum {
    GAMES = 10000,
    MOVES_PER_GAME = 15, /* the starter takes the stones of 3 5 7 one by one */
    CLASS_SIZE = 40,
};

/* The floor: a question and an answer between two processes, with no deadline and no game. */
static double bare_pipe_rate(void) {
    enum {
        EXCHANGES = 100000
    };
    int there[2], back[2];
    char line[16] = "position 3 5 7\n";
    bench_check(pipe(there) == 0 && pipe(back) == 0 ? NIM_OK : NIM_SYSTEM);
    double began = bench_cpu_clock();
    bool asks = fork() != 0, well = true;
    for (int i = 0; i < EXCHANGES && well; i++)
        well = asks ? write(there[1], line, sizeof line) > 0 && read(back[0], line, 4) > 0
                    : read(there[0], line, sizeof line) > 0 && write(back[1], line, 4) > 0;
    if (!asks)
        _exit(0);
    struct rusage child;
    bench_check(well && wait3(NULL, 0, &child) > 0 ? NIM_OK : NIM_SYSTEM);
    struct timeval spent;
    timeradd(&child.ru_utime, &child.ru_stime, &spent);
    return EXCHANGES /
           (bench_cpu_clock() - began + (double)spent.tv_sec + (double)spent.tv_usec / 1e6);
}

/* This is nearly all the kernel's work, which the yardstick does not measure. So the goal scales
 * c-chess-cli's 35,000 moves by bare pipes, which reached 124,000 on the same machine. */
static void pipes(void) {
    const char *match = "exec nimsum tournament a.c b.c --start 3,5,7 --jobs 1 --games";
    double setting_up = bench_command(2, "%s 2", match).cpu_seconds;
    double playing = bench_command(2, "%s %d", match, GAMES).cpu_seconds - setting_up;
    double rate = GAMES * MOVES_PER_GAME / playing, bare = bare_pipe_rate();
    bench_report("bare pipes", bare, "moves/CPU s");
    bench_report("two compiled bots over pipes, sandboxed", rate, "moves/CPU s");
    bench_at_least("  against c-chess-cli, scaled by bare pipes", rate / (bare * 35 / 124), "x", 2);
    bench_report("  against c-chess-cli, scaled by the yardstick",
                 rate / (35000 * bench_machine_speed()), "x");
}

static void starters(void) {
    const char *work = "grading the Python starter, against python3 -c pass";
    const char *grade = "nimsum grade bot.py; [ $? = 1 ]";
    bench_at_most(
        work, bench_command(10, "%s", grade).seconds / bench_command(10, "python3 -c pass").seconds,
        "x", 5);

    /* A version manager's shim is slow, which flatters that ratio. */
    bench_command(
        1, "ln -s \"$(dirname \"$(python3 -c 'import sys; print(sys.executable)')\")\" real");
    const char *direct = "PATH=$(cd -P real && pwd):$PATH;";
    double graded = bench_command(20, "%s %s", direct, grade).seconds;
    double started = bench_command(20, "%s python3 -c pass", direct).seconds;
    bench_at_most("  the same, without any shim", graded / started, "x", 5);
    bench_report("  its time", graded * 1000, "ms");
    bench_report("compiling and grading the C starter",
                 bench_command(5, "nimsum grade a.c; [ $? = 1 ]").seconds * 1000, "ms");
    bench_report(
        "a sample of 20,000 positions, for the Python starter",
        bench_command(3, "%s nimsum grade bot.py --start 100,200,300; [ $? = 1 ]", direct).seconds *
            1000,
        "ms");
}

static void whole_class(void) {
    bench_command(
        1, "mkdir class; for i in $(seq %d); do cp a.c class/c$i.c; cp bot.py class/p$i.py; done",
        CLASS_SIZE / 2);
    bench_report("a class of 40, half C and half Python, on all processors",
                 bench_command(2, "nimsum grade class --csv grades.csv; [ $? = 1 ]").seconds, "s");
}

int main(void) {
    bench_start("Bots");
    bench_command(1, "nimsum new c a.c && nimsum new c b.c && nimsum new python");
    starters();
    whole_class();
    pipes();
    return 0;
}
