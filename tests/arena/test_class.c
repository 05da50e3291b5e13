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
    submit("class/Chen Li_77_assignsubmission_file_/__init__.py", "");
    submit("class/dee/nim/src/build.sh", "#!/bin/sh\ncc *.c\n");
    submit("class/dee/nim/src/main.c", "#include \"sum.h\"\nint main(");
    submit("class/dee/nim/src/sum.c", "");
    submit("class/dee/nim/src/sum.h", "");
    submit("class/eve.zip", "PK");
    submit("class/fay/essay.pdf", "");
    submit("class/fred/bot.zip", "PK");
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
                        "eve.zip: a zip archive: unpack it first\nfay: no program in it\n"
                        "fred: a zip archive: unpack it first\n"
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

TEST(a_c_program_in_two_files_needs_no_header) {
    submit("pair/ada/main.c",
           "#include <stdio.h>\nvoid say (void); /* next door */\nint main(void) {\n"
           "    for (char l[99]; fgets(l, 99, stdin);) if (*l == 'p') say();\n}\n");
    submit("pair/ada/moves.c",
           "#include <stdio.h>\nvoid say(void)\n{ puts(\"1 1\"); fflush(0); }\n");
    assert_field(output_of("nimsum grade pair --start 2 --move-time 20000 --json"), "name",
                 "\"ada\"");

    submit("pair/ada/main.c",
           "#include <stdio.h>\n#include \"nim.h\"\nint main(void) {\n"
           "    for (char l[99]; fgets(l, 99, stdin);) if (*l == 'p') say();\n}\n");
    submit("pair/ada/nim.h", "void say(\n    void);\n");
    assert_exits(
        0,
        "echo 'int remaining;' >>pair/ada/moves.c; nimsum grade pair --start 2 --move-time 20000");
}

TEST(a_classmates_function_is_never_linked_in) {
    const char *wants = "int choose(void);\nint main(void) { return choose(); }\n";
    const char *has = "int choose(void) { return 1; }\n";
    submit("apart/ada.c", wants);
    submit("apart/bob.c", has);
    submit("apart/section/cy.c", wants);
    submit("apart/section/dee.c", wants);
    submit("apart/section/eve.c", has);
    nim_roster roster = {0};
    assert_ok(nim_roster_add(&roster, "apart", &failure));
    assert_int_equal(roster.count, 5);
    nim_roster_free(&roster);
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

TEST(an_output_replaces_only_its_own_kind) {
    static const char *const writers[] = {"grade --csv", "grade --gradescope",
                                          "tournament random --csv", "tournament random --report"};
    static const char *const cases[][2] = {
        {"keep/ada/bot.sh", "among the files of ada"},
        {"keep/ada/table.csv", "among the files of ada"},
        {"link/new.html", "among the files of ada"},
        {"keep/eve.zip", "left as it is"},
        {"other.py", "left as it is"},
        {"script", "left as it is"},
        {"games.csv", "left as it is"},
        {"shared.csv --share shared.csv", "is shared"},
        {"no/such.csv", "cannot write no/such.csv"},
        {"keep", "name of a file"},
    };
    submit("keep/ada/bot.sh", take_one);
    assert_exits(0, "echo mine | tee keep/ada/table.csv keep/eve.zip other.py shared.csv; cp "
                    "keep/ada/bot.sh script; ln -s keep/ada link; "
                    "nimsum tournament random easy --db games.csv");
    const char *contents = "cat keep/ada/* keep/eve.zip other.py script *.csv | cksum";
    const char *before = text_of("%s", output_of("%s", contents));
    for (size_t i = 0; i < NIM_LENGTH(writers); i++)
        for (size_t j = 0; j < NIM_LENGTH(cases); j++)
            assert_refuses(cases[j][1], "nimsum %s %s keep", writers[i], cases[j][0]);
    assert_refuses("among the files", "nimsum tournament keep random --db keep/ada/new.db");
    assert_string_equal(output_of("%s", contents), before);
    for (size_t i = 0; i < NIM_LENGTH(writers); i++)
        assert_exits(0, "nimsum %s out%zu perfect && nimsum %s out%zu perfect", writers[i], i,
                     writers[i], i);
}

TEST(a_gradebook_and_standings_do_not_replace_each_other) {
    assert_exits(0, "nimsum grade perfect --csv g.csv && nimsum tournament easy hard --csv t.csv");
    assert_refuses("left as it is", "nimsum tournament easy hard --csv g.csv");
    assert_refuses("left as it is", "nimsum grade perfect --csv t.csv");
}

TEST(a_teachers_own_data_is_kept_when_its_file_is_replaced) {
    const char *grade = "nimsum grade perfect --csv list.csv";
    write_file("list.csv", "name,id\nada,17\n");
    assert_contains(assert_exits(0, "chmod 600 list.csv; %s", grade).err, "kept in list.csv.old\n");
    assert_contains(output_of("ls -l list.csv.old"), "-rw-------");
    assert_string_equal(assert_exits(0, "%s", grade).err, "");
    assert_exits(0, "sed '1s/rules/rules,remark/' list.csv >edited; cp edited list.csv; %s", grade);
    assert_exits(0, "cmp edited list.csv.old2");
    assert_string_equal(output_of("cat list.csv.old"), "name,id\nada,17\n");

    const char *report = "nimsum tournament easy hard --report index.html";
    write_file("index.html", "<!doctype html>\nMy course\n");
    assert_exits(0, "%s && %s", report, report);
    assert_string_equal(output_of("cat index.html.old*"), "<!doctype html>\nMy course\n");
}

TEST(threads_change_no_grade) {
    assert_exits(0, "mkdir three && for name in a b c; do nimsum new c three/$name.c; done");
    const char *grade = "nimsum grade three mcts perfect --move-time 20000";
    assert_exits(1, "%s --jobs 1 >alone", grade);
    assert_exits(1, "%s --jobs 4 >shared", grade);
    assert_exits(0, "grep -q 'blunders in 93' alone && cmp alone shared");
}

TEST(a_file_that_cannot_be_written_loses_nothing) {
    for (int i = 0; i < 2; i++) {
        const char *option = i ? "--csv" : "--gradescope", *old = i ? "old.csv" : "old.json";
        write_file(old, "old");
        const char *said =
            output_of("(ulimit -f 0; nimsum grade random %s %s 2>&1) | cat", option, old);
        assert_contains(said, "cannot write old");
        assert_contains(said, "flawed");
        assert_string_equal(output_of("cat %s", old), "old");
        assert_contains(output_of("nimsum grade random %s %s | true; cat %s", option, old, old),
                        "flawed");
    }
}

TEST(a_submission_that_we_cannot_read_gets_no_mark) {
    if (geteuid() == 0)
        skip();
    submit("locked/ada.py", "");
    assert_refuses("cannot read locked/ada.py", "chmod 0 locked/ada.py; nimsum grade locked");
}

TEST(namesakes_go_by_their_paths) {
    submit("same/ada.sh", take_one);
    submit("same/bob.bash", take_one);
    submit("same/bob.sh", take_one);
    submit("same/random.sh", take_one);
    submit("late/ada.sh", take_one);
    shell("nimsum grade same random late/ada.sh late/ada.sh random --start 1 --csv names.csv "
          "--no-sandbox");
    assert_string_equal(output_of("cut -d, -f1 names.csv | tr '\\n' ' '"),
                        "name same/ada.sh same/bob.bash same/bob.sh same/random.sh random "
                        "late/ada.sh late/ada.sh#2 random#2 ");
}

TEST(what_can_be_refused_is_refused_before_anything_is_compiled) {
    submit("many/0.c", "");
    submit("spy/cc", "#!/bin/sh\n: >compiled\n");
    const char *nimsum = "chmod +x spy/cc; PATH=$PWD/spy:$PATH nimsum";
    assert_refuses("cannot write", "%s grade many --no-sandbox --csv no/such.csv", nimsum);
    assert_refuses("a person", "%s grade many human --no-sandbox", nimsum);
    assert_refuses("at most 1000 players",
                   "(cd many; touch $(seq -f %%g.py 1000)); %s tournament many --no-sandbox",
                   nimsum);
    assert_exits(1, "test -e compiled");
    assert_exits(0, "%s grade many/0.c --no-sandbox; test -e compiled", nimsum);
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
