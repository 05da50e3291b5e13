/* A class's folder, the gradebook and Gradescope. */
#include <string.h>
#include <unistd.h>

#include "arena/roster/entrant.h"
#include "support/bots.h"

static const char take_one[] = "#!/bin/sh\nwhile read -r word rest; do\n"
                               "[ $word != position ] || echo 1 1\ndone\n";

static void submit(const char *path, const char *contents) {
    assert_exits(0, "mkdir -p \"$(dirname '%s')\"", path);
    write_file(path, contents);
}

TEST(a_folder_is_read_as_teachers_have_it) {
    const char *program = "import sys\nimport tools\nsys.stdin\n";
    submit("class/ada.py", program);
    submit("class/._ada.py", "");
    submit("class/__MACOSX/ada.py", "");
    submit("class/bob_12345_bot-1.C", "int main(");
    submit("class/empty.py", "");
    submit("class/Chen Li_77_assignsubmission_file_/bot.py", program);
    submit("class/Chen Li_77_assignsubmission_file_/tools.py", "");
    submit("class/Chen Li_77_assignsubmission_file_/test_bot.py", "import unittest\nimport bot\n");
    submit("class/Chen Li_77_assignsubmission_file_/README.md", "");
    submit("class/dee/nim/src/main.c", "#include \"sum.h\"\nint main(");
    submit("class/dee/nim/src/sum.c", "");
    submit("class/dee/nim/src/sum.h", "");
    submit("class/eve.zip", "PK");
    submit("class/fay/essay.pdf", "");
    submit("class/section 2/gus.js", "stdin");
    submit("class/section 2/hal.java", "main");
    assert_exits(0, "ln -s ada.py class/ian.py");

    nim_roster roster = {0};
    nim_text names = {0};
    assert_ok(nim_roster_add(&roster, "class/", &failure));
    for (size_t i = 0; i < roster.count; i++)
        nim_text_printf(&names, "%s|", nim_entrant_name(roster.entrants[i]));
    assert_string_equal(names.data, "Chen Li_77_assignsubmission_file_|ada|bob_12345_bot-1|dee|"
                                    "empty|section 2/gus|section 2/hal|");
    assert_string_equal(roster.passed_over.data,
                        "eve.zip: unpack it first\nfay: no program in it\n"
                        "ian.py: a link or a special file, which could lead anywhere\n");
    nim_text_free(&names);
    nim_roster_free(&roster);
}

TEST(a_student_with_a_folder_has_all_of_it_and_no_more) {
    submit("own/ada/move.txt", "1 1\n");
    submit("own/ada/bot", "#!/bin/sh\nwhile read -r word rest; do\n"
                          "[ $word != position ] || { cp move.txt copy && cat copy; }\ndone\n");
    submit("own/bob/main.c", "#include <stdio.h>\n#include \"say.h\"\nint main(void) { char l[99];"
                             "while (fgets(l, 99, stdin)) if (*l == 'p') say(); }");
    submit("own/bob/say.h", "void say(void);");
    submit("own/bob/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"1 1\"); fflush(0); }");
    assert_exits(0, "nimsum grade own --start 2 --move-time 20000 %s", sandbox_option());
    if (!have_sandbox())
        return;
    submit("own/eve/bot",
           text_of("#!/bin/sh\ncat %s/own/ada/move.txt >&2\n", getcwd((char[999]){0}, 999)));
    assert_contains(assert_exits(1, "rm -r own/bob; nimsum grade own --start 2 --explain").out,
                    "No such file");
    assert_exits(1, "test -e own/ada/copy");
}

TEST(the_gradebook_has_a_row_for_each_and_text_stays_text) {
    submit("odd/=1+1.sh", take_one);
    submit("odd/a,\"b\".sh", take_one);
    submit("odd/\033[2Jz\xC3\xA9.sh", "#!/bin/sh\nread a; read b; read c; echo '@SUM(1);=2'");
    const char *table = assert_exits(1,
                                     "nimsum grade odd perfect --start 3 --points 10 --csv "
                                     "grades.csv --move-time 20000 %s",
                                     sandbox_option())
                            .out;
    assert_lacks(table, "\033");
    assert_contains(table, "perfect   10.00  perfect");
    const char *csv = output_of("cat grades.csv");
    assert_contains(csv, "name,verdict,score,positions,winning_positions,blunders,");
    assert_contains(csv, "\r\n'=1+1,flawed,5.00,3,2,1,0,");
    assert_contains(csv, "\r\n\"a,\"\"b\"\"\",flawed,");
    assert_contains(csv, "\r\n?[2Jz\xC3\xA9,illegal,0.00,");
    assert_lacks(csv, ";=2");
}

TEST(a_report_replaces_no_work_and_a_failure_loses_nothing) {
    submit("keep/bot.sh", take_one);
    submit("keep/other.py", "mine");
    assert_refuses("own file", "nimsum grade keep/bot.sh --csv keep/bot.sh");
    assert_refuses("source", "nimsum grade random --gradescope keep/other.py");
    for (int i = 0; i < 2; i++) {
        const char *option = i ? "--csv" : "--gradescope";
        write_file("old", "old");
        assert_refuses("cannot write old", "ulimit -f 1; nimsum grade %s %s old >/dev/null",
                       i ? "$(yes random | head -n 20)" : "random", option);
        assert_string_equal(output_of("cat old"), "old");
        assert_contains(assert_exits(2, "nimsum grade random %s no/such", option).out, "flawed");
        assert_contains(output_of("nimsum grade random %s old | true; cat old", option), "flawed");
    }
}

/* Holds the file to Gradescope's published format, and gives its text. */
static const char *check_results(const char *path, double wanted, const char *wanted_status) {
    const char *text = output_of("cat %s", path), *name, *status, *output, *format;
    assert_in_range(strlen(text), 100, 20000);
    double score = -1, test_score = -1, most = -1;
    json_t *results = json_loads(text, 0, NULL);
    assert_int_equal(
        json_unpack_ex(results, NULL, JSON_STRICT, "{s:F, s:[{s:s, s:F, s:F, s:s, s:s, s:s}]}",
                       "score", &score, "tests", "name", &name, "score", &test_score, "max_score",
                       &most, "status", &status, "output", &output, "output_format", &format),
        0);
    assert_true(score == wanted && test_score == wanted && most == 100);
    assert_string_equal(status, wanted_status);
    assert_string_equal(format, "text");
    json_decref(results);
    return text;
}

TEST(gradescope_results_are_valid_and_bounded_whatever_the_bot_does) {
    grade_of_rogue("noisy", "--gradescope results.json");
    check_results("results.json", 100, "passed");
    grade_of_rogue("endless", "--gradescope results.json");
    check_results("results.json", 98.78, "failed");
    assert_exits(1, "for i in $(seq 300); do printf 'int x%%s = \\377;\\n' $i; done >bad.c; "
                    "nimsum grade bad.c --gradescope results.json");
    assert_contains(check_results("results.json", 0, "failed"), "bad.c:1:");
    assert_exits(2, "mkdir none; nimsum grade none --gradescope results.json");
    assert_contains(check_results("results.json", 0, "failed"), "holds no player");
    assert_exits(2, "nimsum grade random greedy --gradescope results.json");
    assert_contains(check_results("results.json", 0, "failed"), "one player");
}

TEST(the_example_autograder_works) {
    if (geteuid() != 0)
        skip();
    assert_exits(0, "mkdir -p top/source/build top/submission top/results && "
                    "ln -s \"$(command -v nimsum)\" top/source/build && "
                    "nimsum new c top/submission/bot.c && "
                    "AUTOGRADER=$PWD/top \"$SOURCE/examples/gradescope/run_autograder\"");
    assert_contains(check_results("top/results/results.json", 34.96, "failed"), "3 0 0");
}
