/* nimsum new, and each way to bring a strategy. */
#include "support/bots.h"

static const char *grade_of(const char *arguments) {
    return shell("nimsum grade --json --move-time 20000 %s", arguments).out;
}

TEST(the_starters_work_and_have_room_to_improve) {
    assert_contains(output_of("nimsum new c"), "nimsum grade bot.c");
    assert_contains(output_of("nimsum new python \"ada's bot\""), "grade 'ada'\\''s bot.py'");
    const char *grade = grade_of("bot.c");
    assert_field(grade, "summary", "\"flawed: blunders in 93 of 143 winning positions\"");
    assert_field(grade, "log", "\"\"");
    grade = grade_of("ada*.py");
    assert_field(grade, "name", "\"ada's bot\"");
    assert_field(grade, "blunders", "93");
    assert_field(grade_of("bot.c --game nim --start 9223372036854775807,5 --positions 99"),
                 "forfeits", "0");
}

TEST(a_starter_that_uses_chance_gets_the_same_grade_each_time) {
    assert_exits(0, "nimsum new python plain.py && nimsum new c plain.c");
    assert_exits(0, "sed 's/^import sys/import random, sys/; s/return pile, 1/return pile, "
                    "random.randint(1, 3)/' plain.py >dice.py; "
                    "sed 's/take = 1}/take = 1 + rand() %% 3}/' plain.c >dice.c");
    for (int in_c = 0; in_c < 2; in_c++) {
        const char *grade = in_c ? "nimsum grade dice.c" : "nimsum grade dice.py";
        assert_exits(0,
                     "for seed in 1 1 2; do %s --move-time 20000 --seed $seed --json | jq -c "
                     "'[.blunders, .forfeits, .longest_defences]'; done >marks",
                     grade);
        assert_string_equal(output_of("uniq marks | grep -c ."), "2\n");
    }
}

TEST(a_python_function_that_returns_nothing_is_named) {
    assert_exits(0, "nimsum new python whole.py && grep -v 'return pile' whole.py >none.py");
    assert_field(grade_of("none.py --start 1"), "causes", "[\"no-return\"]");
}

TEST(new_never_overwrites) {
    assert_exits(0, "echo mine >mine.c && : >empty.py && ln -s nowhere link.py");
    assert_refuses("exists", "nimsum new c mine.c");
    assert_refuses("exists", "nimsum new python empty.py");
    assert_refuses("exists", "nimsum new python link.py");
    assert_string_equal(output_of("cat mine.c empty.py"), "mine\n");
    assert_refuses("must end in .c", "nimsum new c other.py");
    assert_refuses("c or python", "nimsum new rust");
    assert_refuses("cannot write", "ulimit -f 1; nimsum new c full.c");
    assert_exits(1, "test -e full.c");
}

TEST(a_program_that_cannot_start_shows_why) {
    write_file("broken.c", "int main(void) { return missing; }\n");
    const char *report = assert_exits(1, "nimsum grade broken.c").out;
    assert_contains(report, "no-start: it does not compile");
    assert_contains(report, "broken.c:1:");
    assert_refuses("broken.c:1:", "nimsum play --second broken.c");
    assert_contains(assert_exits(0, "nimsum tournament broken.c random").err,
                    "Compiling broken:\n  ");
    write_file("broken.py", "def choose(:\n");
    const char *grade = grade_of("broken.py");
    assert_field(grade, "verdict", "\"no-start\"");
    assert_contains(grade, "SyntaxError");
    write_file("bare.py", "def choose(piles): return 1, 1\n");
    assert_field(grade_of("bare.py"), "causes", "[\"no-loop\"]");
    assert_contains(grade_of("cmd:no-such-interpreter"), "not installed");
}

TEST(a_language_that_the_machine_lacks_costs_no_student_a_mark) {
    assert_exits(0, "mkdir class few && touch class/ada.js class/bob.js && "
                    "for name in nimsum bwrap qemu-aarch64; do "
                    "path=$(command -v $name) && ln -s \"$path\" few; done; :");
    assert_refuses("ada.js needs node", "PATH=$PWD/few nimsum grade class --no-sandbox");
    assert_refuses("ada.js needs node", "PATH=$PWD/few nimsum tournament class --no-sandbox");
}

TEST(a_script_runs_as_windows_saves_it) {
    write_file("script", "#!/bin/sh\r\nwhile read -r word rest; do #\r\n"
                         "[ $word != position ] || echo 1 1; done #\r\n");
    assert_field(grade_of("./script --start 2"), "verdict", "\"perfect\"");
    assert_exits(0, "printf '\\357\\273\\277' | cat - script >marked");
    assert_field(grade_of("./marked --start 2"), "verdict", "\"perfect\"");
    assert_exits(0, "nimsum new python unix.py && printf '\\357\\273\\277' >windows.PY && "
                    "awk '{print $0 \"\\r\"}' unix.py >>windows.PY");
    assert_field(grade_of("windows.PY"), "blunders", "93");
}

TEST(an_interpreter_under_the_home_folder_works) {
    assert_exits(0, "mkdir -p home/.tools/bin home/.tools/lib && cp /bin/sh home/.tools/bin/mysh "
                    "&& echo 1 1 >home/.tools/lib/move && echo 1 9 >home/diary");
    write_file("homely", "#!/usr/bin/env mysh\nwhile read -r word rest; do\n"
                         "[ $word != position ] || cat home/diary || cat home/.tools/lib/move\n"
                         "done\n");
    if (!have_sandbox())
        skip();
    assert_exits(0,
                 "HOME=$PWD/home PATH=$PWD/home/.tools/bin:$PATH nimsum grade ./homely --start 2 "
                 "--move-time 20000");
}

TEST(a_program_plays_in_play) {
    build_rogue();
    assert_contains(output_of("nimsum play --first ./rogue --second random --move-time 20000"),
                    "./rogue wins.");
    assert_contains(output_of("printf '3 1\\n' | nimsum 1 1 1 --second 'cmd:./rogue crash' "
                              "--move-time 20000"),
                    "forfeits: it was killed by a segmentation fault");
    assert_refuses("is a folder", "mkdir class; nimsum play --first class");
}

TEST(the_java_example_is_perfect) {
    need_program("javac");
    assert_exits(0, "javac -Xlint:all -Werror -J-XX:TieredStopAtLevel=1 -d bots "
                    "\"$SOURCE/examples/bots/Bot.java\"");
    assert_field(grade_of("'cmd:java -cp bots Bot' --take 1-4 --normal"), "verdict", "\"perfect\"");
}

TEST(the_node_example_is_perfect) {
    need_program("node");
    assert_field(grade_of("\"$SOURCE/examples/bots/bot.js\" --game nim --positions 300 --start "
                          "9007199254740993,5,4294967296"),
                 "verdict", "\"perfect\"");
}
