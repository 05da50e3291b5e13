/* Users' programs: moves over pipes, and how soon a student gets a grade. */
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "support/bench.h"

enum {
    GAMES = 20000,
    MOVES_PER_GAME = 15, /* the starter takes the stones of 3 5 7 one by one */
    CLASS_SIZE = 40,
};

/* The floor: the same two bots, asked in turn with no sandbox, no deadline and no game. */
static int ask_over_bare_pipes(void) {
    int there[2][2], back[2][2];
    for (int bot = 0; bot < 2; bot++) {
        if (pipe(there[bot]) != 0 || pipe(back[bot]) != 0)
            return 1;
        if (fork() == 0) {
            dup2(there[bot][0], STDIN_FILENO);
            dup2(back[bot][1], STDOUT_FILENO);
            close(there[bot][1]);
            return execl("./bot", "bot", NULL);
        }
    }
    static const char question[] = "position 3 5 7\n";
    char answer[100];
    for (int i = 0; i < GAMES * MOVES_PER_GAME; i++)
        if (write(there[i % 2][1], question, sizeof question - 1) < 0 ||
            read(back[i % 2][0], answer, sizeof answer) <= 0)
            return 1;
    close(there[0][1]);
    close(there[1][1]);
    while (wait(NULL) > 0)
        continue;
    return 0;
}

/* Across cores, the cost of waking one swamps all else. */
static const char one_core[] = "$(command -v taskset && echo -c 0)";

/* In moves a CPU second. */
static double match_rate(const char *options, int games) {
    bench_cost cost =
        bench_command(2, "exec %s nimsum tournament ./bot ./bot --jobs 1 --json %s --games %d >out",
                      one_core, options, games);
    return bench_moves_made("out") / cost.cpu_seconds;
}

/* The starter's move, one stone from the largest pile, is legal in each of these. */
static void families(void) {
    static const char *const games[] = {
        "--take 1,3,4 --start 40,50,60",   "--take squares --start 40,50,60",
        "--game kayles --start 40,50,60",  "--game kayles --misere --start 40,50,60",
        "--game lasker --start 40,50,60",  "--game wythoff --start 70,80",
        "--game moore:2 --start 40,50,60", "--game staircase --start 20,20,30",
    };
    for (size_t i = 0; i < NIM_LENGTH(games); i++)
        bench_report(games[i], match_rate(games[i], GAMES / 20), "moves/CPU s");
}

/* This is nearly all the kernel's work, which the yardstick does not measure. So c-chess-cli's
 * 35,000 moves are also scaled by bare pipes, which reached 124,000 on the same machine. */
static void pipes(void) {
    bench_command(1, "cc -O2 a.c -o bot");
    double moves = GAMES * MOVES_PER_GAME, rate = match_rate("--start 3,5,7", GAMES);
    double bare =
        moves /
        bench_command(2, "exec %s '%s/bench/bench_bots' bare", one_core, BUILD_DIR).cpu_seconds;
    bench_report("bare pipes", bare, "moves/CPU s");
    bench_report("two compiled bots over pipes, sandboxed", rate, "moves/CPU s");
    bench_at_least("  against c-chess-cli, scaled by bare pipes", rate / (bare * 35 / 124), "x", 2);
    bench_at_least("  against c-chess-cli, scaled by the yardstick",
                   rate / (35000 * bench_machine_speed()), "x", 2);
}

/* The least seconds of several gradings. A starter that could not run would exit with 1 too, and
 * sooner, so each of the `players` must have got as far as its blunders. */
static double grading(int runs, const char *environment, const char *arguments, int players) {
    bench_cost cost =
        bench_command(runs, "%s nimsum grade %s >grades; [ $? = 1 ]", environment, arguments);
    bench_command(1, "[ $(grep -c 'flawed: blunders' grades) = %d ]", players);
    return cost.seconds;
}

static void starters(void) {
    bench_at_most("grading the Python starter, against python3 -c pass",
                  grading(10, "", "bot.py", 1) / bench_command(10, "python3 -c pass").seconds, "x",
                  5);

    /* A version manager's shim is slow, which flatters that ratio. */
    bench_command(
        1, "ln -s \"$(dirname \"$(python3 -c 'import sys; print(sys.executable)')\")\" real");
    const char *direct = "PATH=$(cd -P real && pwd):$PATH;";
    double graded = grading(20, direct, "bot.py", 1);
    double started = bench_command(20, "%s python3 -c pass", direct).seconds;
    bench_at_most("  the same, without any shim", graded / started, "x", 5);
    bench_report("  its time", graded * 1000, "ms");
    bench_report("compiling and grading the C starter", grading(5, "", "a.c", 1) * 1000, "ms");
    bench_report("a sample of 20,000 positions, for the Python starter",
                 grading(3, direct, "bot.py --start 100,200,300", 1) * 1000, "ms");
}

static void whole_class(void) {
    bench_command(
        1, "mkdir class; for i in $(seq %d); do cp a.c class/c$i.c; cp bot.py class/p$i.py; done",
        CLASS_SIZE / 2);
    bench_report("a class of 40, half C and half Python, on all processors",
                 grading(2, "", "class --csv grades.csv", CLASS_SIZE), "s");
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "bare") == 0)
        return ask_over_bare_pipes();
    bench_start("Bots");
    bench_command(1, "nimsum new c a.c && nimsum new python");
    starters();
    whole_class();
    pipes();
    families();
    return 0;
}
