#include "support/shell.h"

static const char *solve(const char *arguments, const char *key) {
    return json_field(output_of("nimsum solve --json %s", arguments), key);
}

TEST(the_default_is_the_classroom_game) {
    assert_string_equal(
        output_of("nimsum solve --json"),
        "{\"rules\":\"take=1-3 last=loses\",\"position\":[3,5,7],\"outcome\":\"win\","
        "\"winning_moves\":[\"1 1\",\"2 1\",\"3 1\"],\"more_moves\":false,\"best_move\":\"1 1\","
        "\"distance\":10,\"nim_value\":1,\"method\":\"formula\"}\n");
}

TEST(known_answers_in_nim) {
    assert_string_equal(solve("--game nim", "distance"), "15");
    assert_string_equal(solve("--game nim 2 3 5", "winning_moves"), "[\"3 4\"]");
    assert_string_equal(solve("--game nim 2 3 6", "winning_moves"), "[\"3 5\"]");
    assert_string_equal(solve("--game nim 1 4 7", "winning_moves"), "[\"3 2\"]");
    assert_string_equal(solve("--game nim 1 4 5", "outcome"), "\"loss\"");
    assert_string_equal(solve("--game nim 1 4 5", "distance"), "10");
}

TEST(a_position_may_be_written_in_many_ways) {
    static const char *const forms[] = {"3,5,7", "'3;5;7'", "'(3, 5, 7)'", "[3,5,7]", "3, 5, 7"};
    for (size_t i = 0; i < NIM_LENGTH(forms); i++)
        assert_string_equal(solve(forms[i], "position"), "[3,5,7]");
}

TEST(a_distance_can_pass_64_bits) {
    const char *top = "9223372036854775807";
    assert_contains(output_of("nimsum solve --json --game nim %s %s %s %s", top, top, top, top),
                    "\"distance\":36893488147419103228,");
}

TEST(a_game_too_large_to_search_has_no_distance) {
    assert_string_equal(solve("--take 1,3,4 1000000000000 2000000000001", "distance"), "null");
    assert_contains(output_of("nimsum solve --take 1,3,4 1000000000000 2000000000001"),
                    "Distance: not known");
}

TEST(a_take_limit_has_a_distance_at_any_size) {
    assert_string_equal(solve("1000000000000 2000000000001", "distance"), "1500000000001");
}

TEST(the_list_of_moves_can_be_cut_short) {
    assert_string_equal(solve("--max-moves 2", "winning_moves"), "[\"1 1\",\"2 1\"]");
    assert_string_equal(solve("--max-moves 2", "more_moves"), "true");
    assert_string_equal(solve("--max-moves 3", "more_moves"), "false");
}

TEST(a_list_that_is_cut_short_names_its_limit) {
    assert_contains(output_of("nimsum solve --max-moves 2"), "cut short (see --max-moves)");
    assert_contains(output_of("nimsum solve --game kayles 1000000000000 --max-moves 100000 "
                              "--memory-limit 1 | tail -n 3"),
                    "--memory-limit)");
}

TEST(an_unknown_outcome_is_not_worked_on_again_for_an_explanation) {
    shell_result result =
        shell("printf '5\\n1000\\n' | nimsum solve --game grundy --heap-limit 100 "
              "--explain --json --batch - | tail -n 1");
    assert_string_equal(json_field(result.out, "outcome"), "\"unknown\"");
    assert_string_equal(json_field(result.out, "explanation"), "[]");
}

TEST(an_explanation_shows_the_columns) {
    const char *out = output_of("nimsum solve --game nim 2 3 6 --explain");
    assert_contains(out, "Take any number of stones from one pile; whoever takes the last");
    assert_contains(out, "sum      7     111\n");
    assert_contains(out, "001      1  take 5 stones from pile 3\n");
    out = output_of("nimsum solve --explain");
    assert_contains(out, "1. Keep the remainders");
    assert_contains(out, "3. Mind the ending");
    assert_contains(solve("--explain", "explanation"), "\"topic\":\"ending\"");
}

TEST(bad_input_is_named) {
    assert_refuses("negative", "nimsum solve 3 -5");
    assert_refuses("negative", "nimsum solve 3,-5");
    assert_refuses("fraction", "nimsum solve 2.5");
    assert_refuses("2^63-1", "nimsum solve 9223372036854775808");
    assert_refuses("at least 1", "nimsum solve --take 0");
    assert_refuses("backwards", "nimsum solve --take 5-2");
    assert_refuses("did you mean 'marienbad'", "nimsum solve --game marienbd");
    assert_refuses("did you mean 'solve'", "nimsum slove");
    assert_refuses("did you mean 'explain'", "nimsum solve --explian");
    assert_refuses("needs a value", "nimsum solve --take");
    assert_refuses("opposites", "nimsum solve --misere --normal");
}

TEST(options_may_come_before_the_command) {
    assert_string_equal(json_field(output_of("nimsum --game nim --json solve 1 2"), "rules"),
                        "\"take=any last=wins\"");
}

TEST(a_failed_write_is_an_error) {
    assert_refuses("cannot write", "nimsum solve >&-");
}
