/* The built-in strategies: the rate of mcts, and the longest that any keeps a player waiting. */
#include <stdio.h>

#include "base/array.h"
#include "support/bench.h"

static const double peer_simulations = 0.88; /* OpenSpiel's, in millions a second */

typedef struct {
    nim_rules *rules;
    nim_position position;
    nim_solver *solver;
} setting;

static setting set_up(const char *game) {
    setting s = {0};
    bench_check(nim_rules_new(&s.rules, &(nim_setup){.game = game}, &s.position, NULL));
    bench_check(nim_solver_new(&s.solver, s.rules, NULL, NULL));
    return s;
}

static void tear_down(setting *s) {
    nim_solver_free(s->solver);
    nim_position_free(&s->position);
    nim_rules_free(s->rules);
}

/* Asks for one move and gives the effort that it took. */
static uint64_t ask(nim_player *player, const setting *s, uint64_t seed) {
    nim_turn turn = {s->rules, &s->position, s->solver, nim_random_stream(seed, 0)};
    nim_move move;
    bench_check(nim_player_choose(player, &turn, &move, NULL));
    return turn.effort;
}

/* Millions a second. A search stops once it has proved the outcome, and only the steps that it
 * really took are counted. */
static double rate(const char *spec, const char *piles) {
    setting s = set_up("nim");
    nim_player *player;
    bench_check(nim_position_parse(&s.position, piles, NULL));
    bench_check(nim_player_new(&player, spec, NULL));
    uint64_t effort = 0;
    double began = bench_cpu_clock(), seconds = 0;
    for (uint64_t seed = 0; seconds < 1; seed++) {
        effort += ask(player, &s, seed);
        seconds = bench_cpu_clock() - began;
    }
    nim_player_free(player);
    tear_down(&s);
    return (double)effort / seconds / 1e6;
}

/* Milliseconds for a new player's first move on such piles; 0 if the game does not allow them. */
static double first_move(const char *spec, const char *game, size_t count, nim_size size) {
    setting s = set_up(game);
    s.position.count = 0;
    for (size_t i = 0; i < count; i++)
        bench_check(nim_position_add(&s.position, size - i % 3, NULL));
    nim_player *player;
    bench_check(nim_player_new(&player, spec, NULL));
    double began = bench_cpu_clock();
    if (nim_rules_check_position(s.rules, &s.position, NULL) == NIM_OK)
        ask(player, &s, 1);
    double seconds = bench_cpu_clock() - began;
    nim_player_free(player);
    tear_down(&s);
    return seconds * 1e3;
}

static void report_slowest_move(const char *spec) {
    static const struct {
        size_t count;
        nim_size size;
    } shapes[] = {{2, 60}, {2, NIM_MAX_STONES / 2}, {1000, 1000000}, {NIM_MAX_PILES, 1000000}};
    double slowest = 0;
    char work[100] = "";
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        for (size_t j = 0; j < NIM_LENGTH(shapes); j++) {
            double wait = first_move(spec, preset->name, shapes[j].count, shapes[j].size);
            if (wait > slowest) {
                slowest = wait;
                snprintf(work, sizeof work, "%s, slowest move: %s, %zu piles", spec, preset->name,
                         shapes[j].count);
            }
        }
    }
    bench_at_most(work, slowest, "ms", 1000);
}

int main(void) {
    bench_start("Strategies");
    bench_at_least("mcts on Nim 1 3 5 7", rate("mcts", "1 3 5 7"), "M simulations/s",
                   2 * peer_simulations * bench_machine_speed());
    bench_report("mcts on Nim 5 9 14 20 23", rate("mcts", "5 9 14 20 23"), "M simulations/s");
    bench_report("minimax on Nim 5 9 14 20 23", rate("minimax", "5 9 14 20 23"), "M positions/s");
    report_slowest_move("random");
    report_slowest_move("greedy");
    report_slowest_move("minimax");
    report_slowest_move("mcts");
    report_slowest_move("q-learning");
    return 0;
}
