/* A programmer's slips get an error, and not a crash or a wrong answer. */
#include "support/check.h"

TEST(an_illegal_move_is_not_applied) {
    nim_rules *rules = rules_of("take=1-3 last=loses");
    nim_position position = position_of("3 5");
    const char *const illegal[] = {"1 9", "2 4", "3 1", "2 1 2", "1 1, 2 1"};
    for (size_t i = 0; i < NIM_LENGTH(illegal); i++) {
        nim_move move = move_of(illegal[i]);
        assert_fails(nim_rules_apply(rules, &position, &move, &failure), NIM_BAD_INPUT, "");
        assert_string_equal(text_of_position(&position), "3 5");
    }
    nim_position_free(&position);
    nim_rules_free(rules);
}

TEST(no_setup_is_the_classroom_game_and_no_move_is_called_so) {
    nim_rules *rules;
    nim_text text = {0};
    assert_ok(nim_rules_new(&rules, NULL, NULL, &failure));
    nim_rules_describe_move(rules, &(nim_move){0}, &text);
    nim_text_add(&text, " in ");
    nim_rules_format(rules, &text);
    assert_string_equal(text.data, "no move in take=1-3 last=loses");
    nim_text_free(&text);
    nim_rules_free(rules);
}

static nim_status ask(const char *name, const char *piles, nim_solver *solver) {
    nim_rules *rules = rules_of("take=any last=wins");
    nim_position position = position_of(piles);
    nim_player *player;
    assert_ok(nim_player_new(&player, name, &failure));
    nim_move move;
    nim_status status =
        nim_player_choose(player, &(nim_turn){rules, &position, solver}, &move, &failure);
    nim_player_free(player);
    nim_position_free(&position);
    nim_rules_free(rules);
    return status;
}

TEST(perfect_does_not_play_by_another_games_solver) {
    nim_solver *solver = solver_of("octal=0.77 last=wins");
    assert_fails(ask("perfect", "3 5 7", solver), NIM_BAD_INPUT, "other rules");
    assert_fails(ask("perfect", "3 5 7", NULL), NIM_BAD_INPUT, "a solver is needed");
    nim_solver_free(solver);
}

TEST(no_strategy_moves_once_the_game_is_over) {
    nim_solver *solver = solver_of("take=any last=wins");
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++)
        if (!strategy->is_person)
            assert_fails(ask(strategy->name, "0 0", solver), NIM_BAD_INPUT, "the game is over");
    nim_solver_free(solver);
}

static void count_call(void *calls) {
    ++*(int *)calls;
}

TEST(a_strategy_needs_a_choose_function_and_lends_its_name) {
    nim_strategy strategy = {.name = "mine", .destroy = count_call};
    nim_player *player;
    int destroyed = 0;
    assert_fails(nim_player_adopt(&player, "ada", &strategy, &destroyed, &failure), NIM_BAD_INPUT,
                 "choose");
    assert_null(player);
    assert_int_equal(destroyed, 1);

    strategy.choose = nim_strategy_find("random")->choose;
    assert_ok(nim_player_adopt(&player, NULL, &strategy, &destroyed, &failure));
    assert_string_equal(nim_player_name(player), "mine");
    nim_player_free(player);
}
