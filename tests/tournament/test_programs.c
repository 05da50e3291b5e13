/* Users' programs in a tournament: a bad one costs only its own games, and little time. */
#include <stdlib.h>

#include "tournament/fixtures.h"

TEST(a_program_in_its_sandbox_plays_as_the_same_strategy_built_in) {
    write_bot("one.sh", ":");
    const char *out =
        output_of("nimsum tournament one.sh take-one greedy --json --move-time 20000");
    assert_string_equal(standing(out, "one", "rank"), standing(out, "take-one", "rank"));
    assert_string_equal(standing(out, "one", "accuracy"), standing(out, "take-one", "accuracy"));
    assert_string_equal(standing(out, "one", "forfeits"), "0");
}

TEST(a_forfeit_costs_one_game_and_has_a_reason) {
    write_bot("crash.sh", "[ $a$b$c = 357 ] && exit 3");
    write_bot("cheat.sh", "[ $a$b$c = 357 ] && { echo 1 9; continue; }");
    const char *out =
        output_of(TOURNAMENT "crash.sh cheat.sh random --start 3,5,7 --games 6 --json");
    assert_string_equal(standing(out, "crash", "forfeits"), "6");
    assert_string_equal(standing(out, "crash", "reason"), "\"at 3 5 7, it exited with status 3\"");
    assert_string_equal(standing(out, "cheat", "forfeits"), "6");
    assert_string_equal(standing(out, "cheat", "fault"), "\"illegal\"");
    assert_string_equal(standing(out, "cheat", "retired"), "false");
    assert_string_equal(standing(out, "random", "forfeits"), "0");
}

TEST(a_bot_that_remembers_gets_the_same_results_on_any_number_of_threads) {
    write_bot("moody.sh", "[ $((n % 7)) = 0 ] && { echo 9 9; continue; }");
    static const char run[] =
        TOURNAMENT "moody.sh random moody.sh easy hard greedy random --games 66 --seed 1 --json";
    assert_exits(0, "%s --jobs 1 >one && %s --jobs 5 | cmp - one", run, run);
    assert_string_not_equal(standing(output_of("cat one"), "moody", "forfeits"), "0");
}

/* Without retirement these would wait an hour, and the test's own limit would end them. */
TEST(a_bot_that_never_answers_is_retired) {
    write_bot("mute.sh", "continue");
    const char *out = output_of(TOURNAMENT "mute.sh random --move-time 1 --games 20000 --json");
    assert_string_equal(standing(out, "mute", "retired"), "true");
    assert_string_equal(standing(out, "mute", "fault"), "\"timeout\"");
    assert_string_equal(standing(out, "mute", "forfeits"), "20000");
}

TEST(a_bot_that_always_crashes_is_not_started_for_every_game) {
    write_bot("doomed.sh", text_of("echo >>%s; exit 1", output_of("printf %%s \"$PWD/starts\"")));
    assert_contains(output_of(TOURNAMENT "doomed.sh random --games 20000 --jobs 1"), "retired");
    assert_string_equal(output_of("wc -l <starts | tr -d ' '"), "40\n");
}

/* It hangs whenever it moves first, so its third timeout comes in its second pairing, which other
 * threads have begun while they knew of none. */
TEST(retirement_comes_in_the_same_game_on_any_number_of_threads) {
    write_bot("stuck.sh", "[ $a$b$c = 357 ] && continue");
    static const char run[] = TOURNAMENT "stuck.sh take-one greedy random --start 3,5,7 --games 4 "
                                         "--move-time 1500 --max-timeouts 3 --seed 1 --json";
    const char *out =
        output_of("%s --jobs 1 >one & %s --jobs 4 >four; wait; cmp one four && cat one", run, run);
    assert_string_equal(standing(out, "stuck", "retired"), "true");
    assert_string_equal(standing(out, "stuck", "forfeits"), "10");
}

TEST(many_jobs_keep_within_the_limit_on_open_files) {
    write_bot("plain.sh", ":");
    const char *out = output_of("ulimit -n 64; " TOURNAMENT "$(yes plain.sh | head -n 13) "
                                "--games 2 --jobs 50 --json");
    assert_string_equal(json_field(out, "games"), "156");
    assert_lacks(out, "\"fault\":\"");
}

TEST(names_and_answers_stay_text_everywhere) {
    write_bot("=<img src=x>'; DROP TABLE games;--\033[2J\xff.sh",
              "echo '</pre><i>log' >&2; printf '</script><b>\\033[31m\\n'; continue");
    const char *out =
        output_of(TOURNAMENT "./=*.sh random --games 4 --csv t.csv --report t.html --db t.db");
    assert_contains(out, "=<img src=x>'; DROP TABLE games;--?[2J?");
    assert_lacks(out, "\033");
    assert_contains(output_of("cat t.csv"), "\n\"'=<img src=x>");
    out = output_of("cat t.html");
    assert_contains(out, "=&lt;img src=x&gt;&#39;; DROP");
    assert_contains(out, "&lt;/pre&gt;&lt;i&gt;log");
    assert_contains(out, "\\u003c/script>\\u003cb>");
    assert_lacks(out, "<img");
    assert_lacks(out, "</script><b>");
    assert_lacks(out, "\033");
    out = output_of(TOURNAMENT "./=*.sh random --games 4 --db t.db --json");
    assert_contains(json_field(out, "standings"), "DROP TABLE games");
}
