/* Every built-in strategy, in every named game. nim_player_choose refuses an illegal move, so each
 * call that succeeds is a check. */
#include "support/check.h"

/* Small budgets keep the test short. bench_strategies times the default ones. */
static const char *spec_of(const nim_strategy *strategy) {
    static const char *const thinkers[] = {"minimax:positions=400", "mcts:playouts=40",
                                           "q-learning:episodes=5"};
    for (size_t i = 0; i < NIM_LENGTH(thinkers); i++)
        if (nim_strategy_find(thinkers[i]) == strategy)
            return thinkers[i];
    return strategy->name;
}

typedef void trial(const char *spec, nim_solver *solver, const nim_position *start);

static void try_each_strategy(trial *run, const nim_preset *preset, nim_ending ending) {
    nim_rules *rules;
    nim_position start = {0};
    nim_setup setup = {.game = preset->name, .ending = ending};
    assert_ok(nim_rules_new(&rules, &setup, &start, &failure));
    nim_limits limits = nim_default_limits();
    limits.search_positions = 2000;
    limits.heaps = 12;
    nim_solver *solver;
    assert_ok(nim_solver_new(&solver, rules, &limits, &failure));
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++)
        if (!strategy->is_person)
            run(spec_of(strategy), solver, &start);
    nim_solver_free(solver);
    nim_position_free(&start);
    nim_rules_free(rules);
}

static void try_each_game(trial *run, nim_ending ending) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++)
        try_each_strategy(run, preset, ending);
}

static nim_player *player_of(const char *spec) {
    nim_player *player;
    assert_ok(nim_player_new(&player, spec, &failure));
    return player;
}

/* One player plays both seats, and a newcomer is asked the same at each turn. */
static void play_beside_a_newcomer(const char *spec, nim_solver *solver,
                                   const nim_position *start) {
    nim_player *veteran = player_of(spec);
    for (uint64_t seed = 0; seed < 2; seed++) {
        nim_game *game;
        assert_ok(nim_game_new(&game, nim_solver_rules(solver), start, seed, &failure));
        while (!nim_game_over(game)) {
            nim_player *newcomer = player_of(spec);
            nim_turn turn = nim_game_turn(game, solver), again = turn;
            nim_move move, other;
            assert_ok(nim_player_choose(veteran, &turn, &move, &failure));
            assert_ok(nim_player_choose(newcomer, &again, &other, &failure));
            assert_string_equal(text_of_move(&move), text_of_move(&other));
            assert_ok(nim_game_play(game, &move, &failure));
            nim_player_free(newcomer);
        }
        nim_game_free(game);
    }
    nim_player_free(veteran);
}

TEST(a_move_is_legal_and_depends_only_on_the_turn) {
    try_each_game(play_beside_a_newcomer, NIM_LAST_WINS);
    try_each_game(play_beside_a_newcomer, NIM_LAST_LOSES);
}

/* Makes two moves on `count` piles of nearly `size`, if the game allows such a position. */
static void move_on(const char *spec, nim_solver *solver, size_t count, nim_size size) {
    const nim_rules *rules = nim_solver_rules(solver);
    nim_position position = {0};
    for (size_t i = 0; i < count; i++)
        assert_ok(nim_position_add(&position, size - i % 3, &failure));
    nim_player *player = player_of(spec);
    bool allowed = nim_rules_check_position(rules, &position, NULL) == NIM_OK;
    for (uint64_t i = 0; allowed && i < 2 && nim_rules_can_move(rules, &position); i++) {
        nim_turn turn = {rules, &position, solver, nim_random_stream(1, i)};
        nim_move move;
        assert_ok(nim_player_choose(player, &turn, &move, &failure));
        assert_ok(nim_rules_apply(rules, &position, &move, &failure));
    }
    nim_player_free(player);
    nim_position_free(&position);
}

static void move_on_huge_piles(const char *spec, nim_solver *solver, const nim_position *start) {
    move_on(spec, solver, start->count, NIM_MAX_STONES);
    move_on(spec, solver, start->count, NIM_MAX_STONES / start->count);
}

TEST(huge_piles_get_a_legal_move) {
    try_each_game(move_on_huge_piles, NIM_USUAL_ENDING);
}

static void move_on_many_piles(const char *spec, nim_solver *solver, const nim_position *start) {
    (void)start;
    move_on(spec, solver, 300, 9);
    move_on(spec, solver, 5000, 9);
}

TEST(many_piles_get_a_legal_move) {
    try_each_game(move_on_many_piles, NIM_USUAL_ENDING);
}

static void move_on_most_piles(const char *spec, nim_solver *solver, const nim_position *start) {
    (void)start;
    move_on(spec, solver, NIM_MAX_PILES, NIM_MAX_STONES);
}

TEST(a_million_huge_piles_get_a_legal_move) {
    try_each_strategy(move_on_most_piles, nim_preset_at(0), NIM_USUAL_ENDING);
}

TEST(one_player_can_go_from_game_to_game) {
    static const char *const games[] = {"take=1-3 last=wins", "take=1-3 last=loses"};
    static const char *const winning_moves[] = {"1 3", "1 2"};
    static const char *const thinkers[] = {"minimax", "mcts", "q-learning"};
    nim_position position = position_of("3");
    for (size_t i = 0; i < NIM_LENGTH(thinkers); i++) {
        nim_player *player = player_of(thinkers[i]);
        for (size_t j = 0; j < 4; j++) {
            nim_solver *solver = solver_of(games[j % 2]);
            nim_turn turn = {nim_solver_rules(solver), &position, solver};
            nim_move move;
            assert_ok(nim_player_choose(player, &turn, &move, &failure));
            assert_string_equal(text_of_move(&move), winning_moves[j % 2]);
            nim_solver_free(solver);
        }
        nim_player_free(player);
    }
    nim_position_free(&position);
}
