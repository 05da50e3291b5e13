/* nimsum tournament, among built-in players. */
#include <stdlib.h>

#include "tournament/fixtures.h"

TEST(perfect_players_win_exactly_the_games_that_are_theirs) {
    const char *out = output_of("nimsum tournament perfect perfect perfect --games 12 --json");
    assert_string_equal(json_field(out, "games"), "36");
    static const char *const names[] = {"perfect", "perfect#2", "perfect#3"};
    for (size_t i = 0; i < NIM_LENGTH(names); i++) {
        assert_string_equal(standing(out, names[i], "games"), "24");
        assert_string_equal(standing(out, names[i], "wins"), "12");
        assert_string_equal(standing(out, names[i], "rank"), "1");
        assert_string_equal(standing(out, names[i], "accuracy"), "1.0");
        assert_string_equal(standing(out, names[i], "rating"), "1500.0");
    }
}

/* In Nim from 3, take-one first plays 3, 2 (greedy ends it); greedy first takes all 3. */
TEST(a_match_that_can_be_followed_by_hand) {
    const char *out =
        output_of("nimsum tournament take-one greedy --game nim --start 3 --games 2 --json");
    assert_string_equal(json_field(out, "moves"), "3");
    assert_contains(out, "\"standings\":[{\"name\":\"greedy\",\"rank\":1,\"games\":2,\"wins\":2,"
                         "\"forfeits\":0,\"accuracy\":1.0,");
    assert_string_equal(standing(out, "take-one", "accuracy"), "0.0");
    out = output_of("nimsum tournament take-one greedy --game nim --misere --start 3 --games 2");
    assert_contains(out, "whoever takes the last stone loses");
    assert_contains(out, "\n   1  take-one      2      2         0      0.0%  ");
}

/* From 2 in Nim one of the two moves wins. The other leaves 1, where the only move wins. */
TEST(accuracy_is_the_share_of_won_positions_kept) {
    const char *out = output_of(
        "nimsum tournament random greedy --game nim --start 2 --games 20000 --seed 1 --json");
    assert_near(strtod(standing(out, "random", "accuracy"), NULL), 0.5, 0.02);
    assert_near(strtod(standing(out, "random", "wins"), NULL), 5000, 200);
}

TEST(the_seed_decides_the_results_and_the_threads_do_not) {
    static const char run[] = "nimsum tournament random easy hard random mcts:playouts=20 greedy "
                              "q-learning:episodes=9 minimax:depth=2 --games 70 --json";
    assert_exits(0, "%s --seed 5 --jobs 1 >one && %s --seed 5 --jobs 7 | cmp - one", run, run);
    const char *standings = json_field(output_of("cat one"), "standings");
    assert_string_not_equal(json_field(output_of("%s --seed 6", run), "standings"), standings);
}

TEST(perfect_is_never_wrong_in_any_game_under_either_ending) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        for (int misere = 0; misere < 2; misere++) {
            const char *out =
                output_of("nimsum tournament perfect random --games 8 --seed 1 --json "
                          "--game %s %s --report page.html",
                          preset->name, misere ? "--misere" : "--normal");
            assert_string_equal(standing(out, "perfect", "accuracy"), "1.0");
            assert_in_range(strtol(standing(out, "perfect", "wins"), NULL, 10), 4, 8);
            assert_string_equal(standing(out, "random", "forfeits"), "0");
        }
    }
}

TEST(a_game_without_end_is_decided_by_the_solver) {
    const char *out = output_of("nimsum tournament take-one greedy --take 1 --games 2 --json "
                                "--start 9223372036854775807");
    assert_string_equal(json_field(out, "adjudicated"), "2");
    assert_string_equal(standing(out, "greedy", "wins"), "1");
}

TEST(a_game_that_keeps_splitting_stops_where_the_solver_cannot_decide_it) {
    assert_contains(assert_exits(3, "nimsum tournament take-one take-one --game grundy --games 2 "
                                    "--start 1000000000000 --heap-limit 100")
                        .err,
                    "2000 piles");
}

TEST(an_odd_number_of_games_is_made_even) {
    shell_result run = assert_exits(0, "nimsum tournament random random --games 3 --json");
    assert_contains(run.err, "4 games");
    assert_string_equal(json_field(run.out, "games"), "4");
}

TEST(the_spreadsheet_has_the_standings) {
    assert_contains(output_of("nimsum tournament take-one greedy --game nim --start 3 --games 2 "
                              "--csv out.csv >/dev/null && cat out.csv"),
                    "name,rank,games,wins,forfeits,accuracy,rating,rating_low,rating_high,fault,"
                    "reason\r\ngreedy,1,2,2,0,1,");
}

TEST(a_file_that_cannot_be_written_costs_neither_its_old_contents_nor_the_standings) {
    const char *out =
        output_of("echo old >kept.csv; echo old >kept.html; (ulimit -f 1; "
                  "nimsum tournament $(yes random | head -n 30) --games 2 --csv kept.csv "
                  "--report kept.html 2>&1; echo exit $?) | cat; cat kept.*");
    assert_contains(out, "cannot write kept.csv");
    assert_contains(out, "cannot write kept.html");
    assert_contains(out, "Accuracy");
    assert_contains(out, "exit 2\nold\nold\n");
}

TEST(bad_input_is_refused_before_any_game) {
    static const char *const cases[][2] = {
        {"", "at least two players"},
        {"random", "at least two players"},
        {"random human", "a person"},
        {"random prefect", "did you mean 'perfect'"},
        {"random easy --games 0", "--games"},
        {"random easy --jobs 0", "--jobs"},
        {"random easy --start 0,0", "no legal move"},
        {"random easy --take 9", "no legal move"},
        {"random easy --start 3,-5", "negative"},
        {"random easy --start \"$(seq 1001 | tr '\\n' ' ')\"", "at most 1000 piles"},
        {"random easy --games 1000000000 --csv nowhere/out.csv", "cannot write nowhere/out.csv"},
        {"random easy --games 1000000000 --report .", "name of a file"},
        {"random easy --db same --csv ./same", "a file each"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++)
        assert_refuses(cases[i][1], "nimsum tournament %s", cases[i][0]);
}
