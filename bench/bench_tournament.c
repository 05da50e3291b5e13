/* Tournaments among built-in players, on one core. bench_bots times programs. */
#include "base/array.h"
#include "support/bench.h"

static const double peer_moves = 6.4; /* OpenSpiel's, in millions a second */

/* Millions of moves a second. Each is checked against the rules and judged by the solver. */
static double rate(const char *options) {
    bench_cost cost =
        bench_command(2, "nimsum tournament %s --jobs 1 --seed 1 --json >out", options);
    return bench_moves_made("out") / cost.cpu_seconds / 1e6;
}

static double peak_megabytes(int games, const char *options) {
    return bench_command(1,
                         "rm -f games.db; nimsum tournament random random --jobs 1 --games %d %s",
                         games, options)
               .peak_bytes /
           1e6;
}

int main(void) {
    static const char *const others[][2] = {
        {"random v random, the classroom game", "random random --games 2000000"},
        {"random v random, Kayles", "random random --game kayles --games 500000"},
        {"random v random, Nim on five piles near 10^9",
         "random random --game nim --games 100000 "
         "--start 999999937,912345678,1000000000,987654321,955555555"},
        {"perfect v perfect, Nim", "perfect perfect --game nim --games 500000"},
        {"perfect v perfect, the classroom game", "perfect perfect --games 200000"},
        {"random v random, into a database", "random random --games 300000 --db $$.db"},
    };
    bench_start("Tournaments");
    bench_at_least("random v random, Nim 3 5 7",
                   rate("random random --game nim --start 3,5,7 --games 5000000"), "M moves/s",
                   2 * peer_moves * bench_machine_speed());
    for (size_t i = 0; i < NIM_LENGTH(others); i++)
        bench_report(others[i][0], rate(others[i][1]), "M moves/s");
    bench_report("200 built-in players, with a report",
                 bench_command(1, "nimsum tournament $(yes random | head -n 200) --jobs 1 "
                                  "--report page.html")
                     .cpu_seconds,
                 "s");
    bench_at_most("memory for 10,000,000 games", peak_megabytes(10000000, ""), "MB",
                  peak_megabytes(100000, "") + 1);
    bench_at_most("memory for 1,000,000 games, with a database and a report",
                  peak_megabytes(1000000, "--db games.db --report page.html"), "MB",
                  peak_megabytes(100000, "--db games.db --report page.html") + 1);
    return 0;
}
