/* Every family of games in both endings, on seeded random positions, through the library, the
 * command, a batch and JSON. */
#include <stdio.h>

#include "base/array.h"
#include "support/bench.h"
#include "system/file.h"

enum {
    LINES = 100000,
    PILES = 4,
};

typedef struct {
    nim_setup setup;
    nim_size small, large; /* the largest piles: those that get a distance, and those in reach */
    nim_size large_misere; /* 0 if it is the same */
} family;

#define HUGE_PILE (NIM_MAX_STONES / PILES)

static const family families[] = {
    {{.take = "1-7"}, 20, HUGE_PILE},       {{.take = "2,5,7"}, 20, HUGE_PILE},
    {{.take = "half"}, 20, HUGE_PILE},      {{.take = "squares"}, 20, 100000},
    {{.take = "primes"}, 20, 10000},        {{.game = "kayles"}, 9, HUGE_PILE},
    {{.game = "0.137"}, 12, HUGE_PILE, 25}, {{.game = "grundy"}, 12, 5000, 20},
    {{.game = "lasker"}, 8, HUGE_PILE},     {{.game = "wythoff"}, 60, HUGE_PILE},
    {{.game = "moore:2"}, 8, HUGE_PILE},    {{.game = "staircase"}, 8, HUGE_PILE},
};

static nim_position positions[LINES];

/* Fills `positions`, each with as many of PILES as the game allows, and the file `piles`. */
static void deal(const nim_rules *rules, nim_size top) {
    static nim_size piles[LINES][PILES];
    nim_random random = {1};
    nim_text text = {0};
    for (int line = 0; line < LINES; line++) {
        for (size_t i = 0; i < PILES; i++)
            piles[line][i] = nim_random_below(&random, top + 1);
        positions[line] = (nim_position){piles[line], PILES};
        while (nim_rules_check_position(rules, &positions[line], NULL) != NIM_OK)
            positions[line].count--;
        nim_position_format(&positions[line], &text);
        nim_text_add(&text, "\n");
    }
    bench_check(nim_write_text("piles", &text, NULL));
    nim_text_free(&text);
}

/* The CPU seconds that it takes to solve `positions`. */
static double through_the_library(const nim_rules *rules) {
    double start = bench_cpu_clock();
    nim_solver *solver;
    nim_answer answer = {0};
    bench_check(nim_solver_new(&solver, rules, NULL, NULL));
    for (int line = 0; line < LINES; line++)
        bench_check(nim_solve(solver, &positions[line], 10, &answer, NULL));
    nim_answer_free(&answer);
    nim_solver_free(solver);
    return bench_cpu_clock() - start;
}

static void time_game(nim_setup setup, nim_size top) {
    char options[60];
    snprintf(options, sizeof options, "%s %s %s", setup.game ? "--game" : "--take",
             setup.game ? setup.game : setup.take,
             setup.ending == NIM_LAST_LOSES ? "--misere" : "--normal");
    nim_rules *rules;
    bench_check(nim_rules_new(&rules, &setup, NULL, NULL));
    deal(rules, top);
    double library = through_the_library(rules);
    nim_rules_free(rules);
    const char *batch = "exec nimsum solve --max-moves 10 --batch piles";
    double text = bench_command(1, "%s %s", batch, options).cpu_seconds;
    double json = bench_command(1, "%s --json %s", batch, options).cpu_seconds;
    double one =
        bench_command(2, "read p <piles; exec nimsum solve --explain %s $p", options).cpu_seconds;
    printf("  %-28s %8.2g %10.2f %10.2f %10.2f %12.1f\n", options, (double)top,
           library / LINES * 1e6, text / LINES * 1e6, json / LINES * 1e6, one * 1e3);
}

static void time_searches(void) {
    static const char *const searches[] = {
        "--take 2,5,7 29 31 28 30 27",
        "--take half 83 79 77",
        "--game kayles 47",
        "--game grundy 58",
        "--game lasker 21 18",
        "--game staircase 4 3 5 4 4 3",
    };
    for (size_t i = 0; i < NIM_LENGTH(searches); i++) {
        char work[80];
        snprintf(work, sizeof work, "distance of %s", searches[i]);
        bench_cost cost =
            bench_command(2, "nimsum solve %s --json | grep -q '\"distance\":[0-9]'", searches[i]);
        bench_report(work, cost.cpu_seconds * 1000, "ms");
    }
}

int main(void) {
    bench_start("Games: 100,000 positions of four piles, with up to ten winning moves each");
    printf("  %-28s %8s %10s %10s %10s %12s\n", "", "piles to", "library us", "batch us", "JSON us",
           "command ms");
    for (const family *f = families; f < families + NIM_LENGTH(families); f++) {
        nim_setup setup = f->setup;
        for (setup.ending = NIM_LAST_WINS; setup.ending <= NIM_LAST_LOSES; setup.ending++) {
            time_game(setup, f->small);
            time_game(setup, setup.ending == NIM_LAST_LOSES && f->large_misere ? f->large_misere
                                                                               : f->large);
        }
    }
    time_searches();
    return 0;
}
