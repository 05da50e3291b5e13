/* nimsum grade, for one student. */
#include <string.h>

#include "support/bots.h"

TEST(a_perfect_bot_passes) {
    const char *grade = grade_of_rogue("none", "");
    assert_field(grade, "verdict", "\"perfect\"");
    assert_field(grade, "positions", "191");
    assert_field(grade, "winning_positions", "143");
    assert_field(grade, "blunders", "0");
    assert_field(grade, "counterexample", "null");
    assert_field(grade, "causes", "[]");
    assert_field(grade, "score", "100.0");
    assert_field(grade, "defences", "48");
    assert_exits(0, "nimsum grade ./rogue --move-time 20000");
}

TEST(a_flawed_bot_gets_its_smallest_counterexample) {
    const char *report = assert_exits(1, "nimsum grade greedy --explain").out;
    assert_contains(report, "Graded on all 191 positions");
    assert_contains(report, "greedy - flawed: blunders in 91 of 143 winning positions");
    assert_contains(report, "Position       2 0 0\n");
    assert_contains(report, "Winning moves  (1 1)\n");
    assert_contains(report, "that is the last move");
    assert_contains(report, "Stalling");
    assert_contains(report, "Time per move");
    assert_contains(report, "How to work out the counterexample");
    assert_lacks(report, "Likely cause");
    assert_contains(json_field(shell("nimsum grade greedy --json").out, "counterexample"),
                    "{\"position\":[2,0,0],\"move\":\"1 2\",\"winning_moves\":[\"1 1\"]");
}

TEST(common_mistakes_are_named) {
    static const char *const cases[][3] = {
        {"opposite", "flawed", "\"opposite-ending\""},
        {"greedy", "illegal", "\"take-limit\""},
        {"from-0", "illegal", "\"piles-from-0\""},
        {"greedy-from-0", "illegal", "\"take-limit\",\"piles-from-0\""},
        {"swapped", "illegal", "\"swapped-numbers\""},
        {"chatter", "illegal", "\"chatter\""},
        {"quit", "crash", "\"no-loop\""},
        {"crash", "crash", ""},
        {"no-flush", "timeout", "\"no-flush\""},
        {"no-newline", "timeout", "\"no-flush\""},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        bool silent = strcmp(cases[i][1], "timeout") == 0;
        const char *grade = grade_of_rogue(cases[i][0], silent ? "--move-time 1" : "");
        assert_field(grade, "verdict", text_of("\"%s\"", cases[i][1]));
        assert_field(grade, "causes", text_of("[%s]", cases[i][2]));
    }
    assert_field(grade_of_rogue("none", "--normal"), "causes", "[\"opposite-ending\"]");
    assert_field(grade_of_rogue("opposite", "--normal"), "verdict", "\"perfect\"");
}

TEST(the_protocol_is_as_documented_and_forgiving) {
    assert_field(grade_of_rogue("echo", "--start 2 --seed 5"), "log",
                 "\"rules take=1-3 last=loses\\nseed 5\\nposition 1\\nposition 2\\n\"");
    assert_field(grade_of_rogue("untidy", ""), "verdict", "\"perfect\"");
    const char *grade = grade_of_rogue("noisy", "");
    assert_field(grade, "verdict", "\"perfect\"");
    assert_contains(grade, "?[2J?<b>noise\\nlast words\\n\"}");
    assert_in_range(strlen(grade), 2000, 4000);
}

TEST(a_sample_never_earns_a_plain_perfect) {
    const char *report = output_of("nimsum grade perfect --positions 50 --seed 3 --csv sample.csv "
                                   "--gradescope sample.json");
    assert_contains(report, "Graded on a sample of 50 positions");
    assert_contains(report, "(seed 3)");
    assert_contains(report, "perfect - perfect on a sample");
    assert_contains(output_of("cat sample.csv"), "perfect,perfect on a sample,");
    assert_contains(output_of("cat sample.json"), "perfect on a sample");
    assert_field(output_of("nimsum grade perfect --positions 50 --json"), "sampled", "true");
}

TEST(what_the_solver_cannot_judge_has_no_verdict) {
    const char *grade = assert_exits(3, "nimsum grade random --game grundy --start 1000000000000 "
                                        "--misere --positions 1 --json")
                            .out;
    assert_field(grade, "verdict", "null");
    assert_field(grade, "score", "null");
}

TEST(bad_usage_is_refused) {
    write_file("notes.txt", "hello");
    assert_refuses("name a player", "nimsum grade");
    assert_refuses("did you mean 'perfect'", "nimsum grade prefect");
    assert_refuses("cannot read missing.py", "nimsum grade missing.py");
    assert_refuses("is not a player", "nimsum grade notes.txt");
    assert_refuses("a command must follow", "nimsum grade cmd:");
    assert_refuses("cmd:sh -c", "nimsum grade 'cmd:a | b'");
    assert_refuses("only in 'nimsum play'", "nimsum grade human");
    assert_refuses("nothing to grade", "nimsum grade random --start 0,0");
    assert_refuses("cannot share", "nimsum grade random --share nowhere");
    assert_refuses("no user", "nimsum grade random --user no-such-user");
    assert_refuses("a file each", "nimsum grade random --csv a --gradescope ./a");
    assert_refuses("holds no player", "mkdir empty && nimsum grade empty");
}
