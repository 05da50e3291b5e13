/* Every command that writes a file, killed before each system call that could change the file. */
#include <signal.h>
#include <stdio.h>

#include "support/shell.h"

static const char *const changing_calls[] = {
    "/^open", "/write", "/sync", "/truncate", "/chmod", "/^rename", "/link",
};

/* Whether the command reached its nth such call, where strace kills it. */
static bool dies_at(const char *call, int n, const char *command) {
    shell_result run = shell("rm -rf run; cp -R old run; cd run; strace -qq -o /dev/null "
                             "-e inject=%s:signal=KILL:when=%d nimsum %s",
                             call, n, command);
    assert_true(run.exit == 0 || run.exit == 128 + SIGKILL);
    return run.exit != 0;
}

/* `prepare` fills the folder `old`, and `command` run to its end makes `new` of that. `check` must
 * pass in the folder of each killed run. */
static void check_each_kill(const char *prepare, const char *command, const char *check) {
    if (SLOW_BUILD || shell("strace true").exit != 0) /* only Linux has it */
        skip();
    assert_exits(
        0, "rm -rf old new; mkdir old; (cd old; %s); cp -R old new; cd new; nimsum %s >../said",
        prepare, command);
    int kills = 0;
    for (size_t i = 0; i < NIM_LENGTH(changing_calls); i++)
        for (int n = 1; dies_at(changing_calls[i], n, command); n++, kills++)
            assert_exits(0, "cd run; again() { nimsum %s; }; %s", command, check);
    assert_true(kills >= 3);
}

/* The times in a file differ from run to run, so its numbers are left out. */
static void check_old_or_new(const char *earlier, const char *later, const char *file) {
    char prepare[200], command[200], check[300];
    snprintf(prepare, sizeof prepare, "nimsum %s %s", earlier, file);
    snprintf(command, sizeof command, "%s %s", later, file);
    snprintf(check, sizeof check,
             "cmp %s ../old/%s || [ \"$(tr -d 0-9.e- <%s)\" = \"$(tr -d 0-9.e- <../new/%s)\" ]",
             file, file, file, file);
    check_each_kill(prepare, command, check);
}

TEST(a_file_of_results_is_the_old_one_or_the_new) {
    check_old_or_new("grade greedy --csv", "grade perfect --csv", "grades.csv");
    check_old_or_new("grade greedy --gradescope", "grade perfect --gradescope", "results.json");
    check_old_or_new("tournament easy hard --csv", "tournament random greedy --seed 1 --csv",
                     "standings.csv");
    check_old_or_new("tournament easy hard --report", "tournament random greedy --seed 1 --report",
                     "report.html");
    check_old_or_new("values --to 9 --plot", "values --game officers --to 50 --plot", "plot.svg");
}

TEST(a_starter_is_whole_or_absent) {
    check_each_kill("true", "new c", "[ -e bot.c ] || again; cmp bot.c ../new/bot.c");
}

TEST(a_game_goes_on_to_the_same_end) {
    check_each_kill("echo 1 1 | nimsum --second random --seed 1 --save game.nim",
                    "--resume game.nim --first random", "again && cmp game.nim ../new/game.nim");
}

TEST(a_checkpoint_keeps_its_heaps) {
    check_each_kill("nimsum values --game officers --to 300 --checkpoint saved",
                    "values --game officers --to 600 --format plain --checkpoint saved",
                    "[ $(wc -c <saved) -ge $(wc -c <../old/saved) ] && again | cmp - ../said");
    check_each_kill("nimsum values --game kayles --to 30 --checkpoint saved",
                    "period --game kayles --checkpoint saved",
                    "[ $(wc -c <saved) -ge $(wc -c <../old/saved) ] && again | cmp - ../said");
}

TEST(a_tournament_goes_on_to_the_same_standings) {
    check_each_kill("true", "tournament random greedy --seed 1 --jobs 1 --db games.db",
                    "again | cmp - ../said");
}
