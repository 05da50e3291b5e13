/* Naming a strategy and its options, and what the simple ones do. */
#include "support/check.h"

static nim_turn last_turn;

static const char *move_by(const char *spec, const char *rules, const char *piles) {
    nim_solver *solver = solver_of(rules);
    nim_position position = position_of(piles);
    nim_player *player;
    nim_move move;
    last_turn = (nim_turn){nim_solver_rules(solver), &position, solver};
    assert_ok(nim_player_new(&player, spec, &failure));
    assert_ok(nim_player_choose(player, &last_turn, &move, &failure));
    nim_player_free(player);
    nim_position_free(&position);
    nim_solver_free(solver);
    return text_of_move(&move);
}

TEST(every_strategy_is_described_and_found_by_name) {
    const nim_strategy *strategy;
    size_t count = 0;
    for (; (strategy = nim_strategy_at(count)); count++) {
        assert_ptr_equal(nim_strategy_find(strategy->name), strategy);
        assert_non_null(strategy->summary);
        assert_non_null(strategy->tradeoff);
        for (size_t i = 0; i < NIM_MAX_OPTIONS && strategy->options[i].name; i++)
            assert_in_range(strategy->options[i].initial, strategy->options[i].least,
                            strategy->options[i].most);
    }
    assert_true(count >= 11);
    assert_null(nim_strategy_find("perfect.py"));
}

TEST(the_simple_strategies_do_as_they_say) {
    assert_string_equal(move_by("greedy", "take=1-3 last=loses", "3 7 5"), "2 3");
    assert_string_equal(move_by("greedy", "take=any last=wins", "3 7 5"), "2 7");
    assert_string_equal(move_by("take-one", "take=any last=wins", "0 7 5"), "2 1");
    assert_string_equal(move_by("perfect", "take=any last=wins", "2 3 6"), "3 5");
}

TEST(a_budget_is_kept) {
    move_by("mcts:playouts=77", "take=any last=wins", "30 50 70");
    assert_int_equal(last_turn.effort, 77);
    move_by("Minimax: depth=9, positions=500", "take=any last=wins", "30 50 70");
    assert_int_equal(last_turn.effort, 500);
}

TEST(the_least_budget_still_gives_a_move) {
    static const char *const specs[] = {"mcts:playouts=1", "minimax:depth=1,positions=1",
                                        "q-learning:episodes=1,explore=0"};
    for (size_t i = 0; i < NIM_LENGTH(specs); i++)
        assert_string_equal(move_by(specs[i], "take=1 last=wins", "0 9"), "2 1");
}

TEST(a_bad_name_or_option_is_explained) {
    static const char *const cases[][2] = {
        {"prefect", "did you mean 'perfect'"},
        {"", "unknown strategy"},
        {"mcts:playout=5", "did you mean 'playouts'"},
        {"mcts:playouts=0", "at least 1"},
        {"mcts:playouts", "playouts"},
        {"mcts:playouts=-4", "negative"},
        {"minimax:depth=999", "200"},
        {"random:depth=2", "unknown option"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        nim_player *player;
        assert_fails(nim_player_new(&player, cases[i][0], &failure), NIM_BAD_INPUT, cases[i][1]);
        assert_null(player);
    }
}
