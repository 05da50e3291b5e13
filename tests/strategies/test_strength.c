/* How well each built-in strategy plays. */
#include "support/check.h"

static const char *const both_endings[] = {"take=1-3 last=loses", "take=1-3 last=wins"};

typedef struct {
    unsigned won_positions, blunders;
} verdict;

/* The classroom game by hand, so that the solver is not the judge of its own players. */
static bool wins(const nim_position *position, bool misere) {
    nim_size sum = 0, bits = 0;
    for (size_t i = 0; i < position->count; i++) {
        sum ^= position->piles[i] % 4;
        bits |= position->piles[i] % 4;
    }
    return sum != (misere && bits <= 1);
}

/* Asks for a move in every won position within 3 5 7, once for each seed. */
static verdict examine(const char *spec, const char *rules_text, unsigned seeds) {
    nim_solver *solver = solver_of(rules_text);
    const nim_rules *rules = nim_solver_rules(solver);
    bool misere = nim_rules_misere(rules);
    nim_position top = position_of("3 5 7"), position = position_of("3 5 7");
    nim_player *player;
    assert_ok(nim_player_new(&player, spec, &failure));
    verdict found = {0};
    do {
        if (!nim_rules_can_move(rules, &position) || !wins(&position, misere))
            continue;
        found.won_positions++;
        for (unsigned seed = 0; seed < seeds; seed++) {
            nim_turn turn = {rules, &position, solver,
                             nim_random_stream(seed, found.won_positions)};
            nim_move move;
            assert_ok(nim_player_choose(player, &turn, &move, &failure));
            assert_ok(nim_rules_apply(rules, &position, &move, &failure));
            found.blunders += wins(&position, misere);
            nim_rules_revert(rules, &position, &move);
        }
    } while (next_smaller(&position, &top));
    nim_player_free(player);
    nim_position_free(&position);
    nim_position_free(&top);
    nim_solver_free(solver);
    return found;
}

static void assert_never_blunders(const char *spec) {
    for (size_t i = 0; i < NIM_LENGTH(both_endings); i++)
        assert_int_equal(examine(spec, both_endings[i], 20).blunders, 0);
}

TEST(the_classroom_game_has_143_won_positions) {
    assert_int_equal(examine("random", both_endings[0], 0).won_positions, 143);
}

TEST(perfect_never_blunders) {
    assert_never_blunders("perfect");
}

TEST(minimax_never_blunders) {
    assert_never_blunders("minimax");
}

TEST(mcts_never_blunders) {
    assert_never_blunders("mcts");
}

TEST(q_learning_never_blunders) {
    assert_never_blunders("q-learning");
}

TEST(a_smaller_budget_costs_accuracy) {
    static const char *const ladders[][2] = {
        {"minimax:depth=1", "minimax:depth=6"},
        {"minimax:positions=10", "minimax:positions=300"},
        {"mcts:playouts=10", "mcts:playouts=200"},
        {"q-learning:episodes=3", "q-learning:episodes=60"},
    };
    for (size_t i = 0; i < NIM_LENGTH(ladders); i++)
        assert_true(examine(ladders[i][0], both_endings[0], 3).blunders >
                    examine(ladders[i][1], both_endings[0], 3).blunders);
}

static const char *const levels[] = {"random", "easy", "medium", "hard", "perfect"};

TEST(each_level_blunders_less_than_the_one_before) {
    for (size_t i = 1; i < NIM_LENGTH(levels); i++)
        assert_true(examine(levels[i - 1], both_endings[0], 10).blunders >
                    examine(levels[i], both_endings[0], 10).blunders);
}

/* The games that `spec` wins from 3 5 7, with the seats swapped each game. */
static unsigned games_won(const char *spec, const char *opponent, unsigned games) {
    nim_solver *solver = solver_of(both_endings[0]);
    nim_position start = position_of("3 5 7");
    nim_player *players[2];
    assert_ok(nim_player_new(&players[0], spec, &failure));
    assert_ok(nim_player_new(&players[1], opponent, &failure));
    unsigned won = 0;
    for (unsigned i = 0; i < games; i++) {
        nim_game *game;
        assert_ok(nim_game_new(&game, nim_solver_rules(solver), &start, i, &failure));
        while (!nim_game_over(game)) {
            nim_turn turn = nim_game_turn(game, solver);
            nim_move move;
            nim_player *player = players[(nim_game_to_move(game) + i) % 2];
            assert_ok(nim_player_choose(player, &turn, &move, &failure));
            assert_ok(nim_game_play(game, &move, &failure));
        }
        won += nim_game_winner(game) == i % 2;
        nim_game_free(game);
    }
    nim_player_free(players[0]);
    nim_player_free(players[1]);
    nim_position_free(&start);
    nim_solver_free(solver);
    return won;
}

TEST(each_level_beats_the_one_before) {
    for (size_t i = 1; i < NIM_LENGTH(levels); i++)
        assert_in_range(games_won(levels[i], levels[i - 1], 1000), 550, 950);
}

TEST(perfect_wins_exactly_the_games_that_it_begins) {
    assert_int_equal(games_won("perfect", "perfect", 10), 5);
}
