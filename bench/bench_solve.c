/* `solve` in the take-limit games, through the library, the command, a batch and JSON. */
#include <stdio.h>

#include "base/array.h"
#include "support/bench.h"

static void batches(void) {
    bench_write_piles("large", 1000000, 5, 0, 1000000000);
    bench_write_piles("small", 1000000, 5, 0, 12);
    double awk = bench_command(3, "awk '{print $1+$2+$3+$4+$5}' large").cpu_seconds;
    static const char *const options[] = {"", "--game nim", "--json", "--game nim --json"};
    for (size_t i = 0; i < NIM_LENGTH(options); i++) {
        char work[80];
        snprintf(work, sizeof work, "a million positions, piles to 10^9 %s", options[i]);
        bench_cost cost = bench_command(3, "nimsum solve --batch large %s", options[i]);
        bench_at_most(work, cost.cpu_seconds / awk, "x awk", 2);
    }
    bench_report("a million positions, piles to 12, with distances",
                 bench_command(2, "nimsum solve --batch small").cpu_seconds, "s");
    double few = bench_command(1, "head -n 100000 large | nimsum solve --batch -").peak_bytes;
    double many = bench_command(1, "cat large | nimsum solve --batch -").peak_bytes;
    bench_at_most("memory for a million positions against 100,000", many / few, "x", 1.2);
}

static void single_positions(void) {
    bench_write_piles("wide", 1, NIM_MAX_PILES, 0, NIM_MAX_STONES);
    bench_cost wide = bench_command(3, "nimsum solve --batch wide --json");
    bench_report("a million piles up to 2^63-1", wide.cpu_seconds * 1000, "ms");
    bench_at_most("  its memory", wide.peak_bytes / NIM_MAX_PILES, "B a pile", 100);
    bench_report("the whole command, on 3 5 7 --explain",
                 bench_command(20, "exec nimsum solve --explain").seconds * 1000, "ms");

    double gamesman = 7.9 / bench_machine_speed();
    const char *sevens = "exec nimsum solve 7 7 7 7 7 7 7";
    bench_at_least("distance of seven piles of 7, --take 1-3",
                   gamesman / bench_command(10, "%s --take 1-3", sevens).seconds, "x Gamesman",
                   100);
    bench_at_least("distance of seven piles of 7, --take any",
                   gamesman / bench_command(10, "%s --take any", sevens).seconds, "x Gamesman",
                   100);
}

static void library(void) {
    enum {
        CALLS = 2000000
    };
    nim_rules *rules;
    nim_solver *solver;
    bench_check(nim_rules_new(&rules, &(nim_setup){0}, NULL, NULL));
    bench_check(nim_solver_new(&solver, rules, NULL, NULL));
    nim_size piles[5];
    nim_position position = {.piles = piles, .count = 5};
    nim_answer answer = {0};
    nim_random random = {2};
    double start = bench_cpu_clock();
    for (int call = 0; call < CALLS; call++) {
        for (size_t i = 0; i < position.count; i++)
            piles[i] = nim_random_below(&random, 1000000000);
        bench_check(nim_solve(solver, &position, 100, &answer, NULL));
    }
    bench_report("nim_solve, five piles to 10^9", (bench_cpu_clock() - start) / CALLS * 1e9, "ns");
    nim_answer_free(&answer);
    nim_solver_free(solver);
    nim_rules_free(rules);
}

int main(void) {
    bench_start("Solving");
    batches();
    single_positions();
    library();
    bench_report("a whole game of play, perfect against mcts, with its review",
                 bench_command(10, "exec nimsum --first perfect --second mcts").seconds * 1000,
                 "ms");
    return 0;
}
