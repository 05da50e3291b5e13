/* play and review, through a pipe. */
#include <string.h>

#include "support/shell.h"

static const char *play(const char *typed, const char *options) {
    write_file("typed", typed);
    return output_of("nimsum %s <typed", options);
}

TEST(a_game_starts_with_the_rules_and_the_stones) {
    const char *out = play("", "");
    assert_ptr_equal(out, strstr(out, "Take 1 to 3 stones from one pile; whoever takes the last"));
    assert_contains(out, "  Pile 2: 5  o o o o o\n");
    assert_contains(out, "The game is not finished.");
    assert_lacks(out, "\033");
    assert_contains(play("", "3 1000"), "  Pile 1:    3\n  Pile 2: 1000\n");
}

TEST(a_finished_game_names_the_winner_and_the_slips) {
    const char *out = play("1 1\n1 1\n", "4");
    assert_contains(out, "perfect wins.");
    assert_contains(out, "This threw away a win. Winning: take 3 stones from pile 1 (1 3)");
    assert_contains(play("1 3\n", "4"), "You win!\n\nNobody threw a win away.");
    assert_contains(play("1 1\n1 1\n", "2 --second human"), "Player 1 wins.");
}

TEST(a_bad_move_says_what_is_wrong_and_asks_again) {
    const char *out = play("4 1\n0 1\n1 4\n3 4\n1 0\n1\n1 -1\nhnit\n\n(2,1)\n", "");
    static const char *const replies[] = {
        "there is no pile 4", "numbered from 1",     "has only 3 stones",
        "at most 3 stones",   "at least one stone",  "a pile and the number",
        "negative",           "did you mean 'hint'", "You: take 1 stone from pile 2",
    };
    for (size_t i = 0; i < NIM_LENGTH(replies); i++)
        assert_contains(out, replies[i]);
}

TEST(hint_explain_and_help) {
    const char *out = play("HINT\nexplain\nhelp\nquit\n1 1\n", "2 3 5 --game nim");
    assert_contains(out, "You can win: take 4 stones from pile 3 (3 4).");
    assert_contains(out, "Add in binary");
    assert_contains(out, "go back to your last turn");
    assert_lacks(out, "You: ");
}

TEST(undo_returns_to_the_persons_turn_and_redo_comes_back) {
    assert_contains(play("undo\nredo\n", "--first perfect"), "no move of yours to undo");
    play("1 1\nundo\n", "--save undone");
    assert_lacks(output_of("cat undone"), "move");
    play("1 1\nundo\nredo\n", "--save redone");
    assert_contains(output_of("cat redone"), "move 1 1\nmove 2 1\nend\n");
    play("1 1\n2 2\nundo\n", "--second human --save people");
    assert_contains(output_of("cat people"), "move 1 1\nend\n");
}

TEST(a_seed_replays_a_game) {
    const char *game = "nimsum 9 9 9 --first random --second mcts:playouts=20 --json --seed";
    assert_exits(0, "%s 5 >a && %s 5 >b && %s 6 >c && cmp a b && ! cmp a c", game, game, game);
}

TEST(a_resumed_game_goes_on_as_it_would_have) {
    play("1 1\n2 1\n3 1\n", "9 9 9 --second random --seed 3 --save whole");
    play("1 1\n", "9 9 9 --second random --seed 3 --save halves");
    play("2 1\n3 1\n", "--resume halves");
    assert_exits(0, "cmp whole halves");
    assert_refuses("other rules", "nimsum --resume halves --game nim");
}

TEST(saving_never_costs_a_file) {
    write_file("notes", "precious\n");
    assert_refuses("notes exists", "nimsum --save notes");
    assert_refuses("not a record", "nimsum --resume notes");
    assert_string_equal(output_of("cat notes"), "precious\n");
    assert_refuses("cannot write missing/game", "nimsum --save missing/game");
}

TEST(a_full_disk_leaves_the_last_record_whole) {
    assert_refuses(
        "cannot write full",
        "ulimit -f 1; nimsum 999 --first take-one --second take-one --save full >/dev/null");
    assert_contains(output_of("nimsum review full"), "The game is not finished");
    assert_string_equal(output_of("ls full*"), "full\n");
}

TEST(killing_the_game_leaves_a_whole_record) {
    assert_exits(137, "nimsum 9000000 --first take-one --second take-one --save killed >/dev/null &"
                      "until grep -qs ^move killed; do sleep 0.01; done; kill -9 $!; wait $!");
    assert_contains(output_of("nimsum review killed >review && head review"), "is not finished");
}

/* The signal is sent once the prompt is out and the program has gone to sleep on the keys. */
TEST(an_interrupt_stops_the_game_cleanly) {
    shell_result result = assert_exits(
        130, "mkfifo keys; nimsum --save stopped <keys >screen & exec 3>keys;"
             "until grep -qs 'Your move' screen && ! grep -qs '^State:.[RD]' /proc/$!/status;"
             "do sleep 0.02; done; kill -TERM $!; wait $!; code=$?; cat screen; exit $code");
    assert_contains(result.out, "To go on: nimsum --resume stopped");
}

TEST(the_advice_on_going_on_names_a_program_again) {
    assert_contains(
        output_of("nimsum new python 'my bot.py' && nimsum --second 'my bot.py' --save left"),
        "To go on: nimsum --resume left --second 'my bot.py'\n");
}

TEST(a_record_never_runs_a_program) {
    write_file("trap", "nimsum record 1\nrules take=any last=wins\nstart 3\n"
                       "first cmd:touch ran\nsecond human\nseed 1\nend\n");
    assert_refuses("name it again with --first", "nimsum --resume trap");
    assert_exits(0, "nimsum review trap && test ! -e ran");
}

TEST(review_marks_each_thrown_win) {
    write_file("game", "nimsum record 1\nrules take=any last=wins\nstart 2 3 5\n"
                       "first greedy\nsecond human\nseed 1\nmove 3 5\nmove 2 1\nend\n");
    const char *out = output_of("nimsum review game");
    assert_contains(out, "This threw away a win. Winning: take 4 stones from pile 3 (3 4)");
    assert_contains(out, "Wins thrown away: 1 by greedy, 0 by you.");
    assert_string_equal(json_field(output_of("nimsum review game --json"), "blunder"), "true");
    assert_refuses("line 8: the record is cut short", "head -n 8 game | nimsum review -");
}

TEST(an_unknown_player_gets_a_suggestion) {
    assert_refuses("did you mean 'perfect'", "nimsum --second prefect");
    assert_refuses("did you mean 'playouts'", "nimsum --second mcts:playout=5");
    assert_refuses("depth is at least 1", "nimsum --second minimax:depth=0");
}

TEST(every_strategy_is_listed) {
    const char *out = output_of("echo; nimsum strategies");
    const nim_strategy *strategy;
    for (size_t i = 0; (strategy = nim_strategy_at(i)); i++)
        assert_contains(out, text_of("\n%s ", strategy->name));
}

TEST(every_game_fits_a_terminal) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        assert_exits(0, "nimsum --game %s --first random --second easy --seed 1 >screen",
                     preset->name);
        assert_exits(0, "printf 'hint\\n1 1 1\\n' | nimsum --game %s >>screen", preset->name);
        assert_string_equal(output_of("awk 'length > 80' screen"), "");
    }
}

TEST(the_example_move_shows_the_notation) {
    assert_contains(output_of("nimsum --game kayles | tr '\\n' ' '"), "and split the rest after");
    assert_contains(output_of("nimsum 3 3 --game moore:2"), ", 2 ");
}

TEST(a_move_on_two_piles_needs_no_comma) {
    assert_contains(output_of("echo 1 2 2 2 | nimsum 3 5 --game wythoff"), "(1 2, 2 2)");
    assert_contains(output_of("echo 2,1,1,1 | nimsum 3 5 --game moore:2"), "(1 1, 2 1)");
    assert_contains(output_of("echo 1 1 1 | nimsum"), "cannot be split");
}

TEST(perfect_says_once_that_it_cannot_be_perfect) {
    const char *warning =
        assert_exits(0,
                     "printf '1 1\\n1 1\\n' | nimsum 2000000000 3000000000 4000000000 5000000000 "
                     "--take squares --first perfect --heap-limit 10 --search-limit 10")
            .err;
    assert_string_equal(warning, "nimsum: perfect cannot be sure of its move: this is past the "
                                 "solver's limits\n");
}
