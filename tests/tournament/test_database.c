/* --db: what is saved is never lost, and never mixed with another tournament. */
#include <sqlite3.h>

#include "tournament/fixtures.h"

static int add_row(void *text, int count, char **cells, char **names) {
    (void)names;
    for (int i = 0; i < count; i++)
        nim_text_printf(text, "%s%c", cells[i] ? cells[i] : "NULL", i + 1 < count ? '|' : '\n');
    return 0;
}

static const char *query(const char *path, const char *sql) {
    sqlite3 *db;
    nim_text rows = {0};
    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    if (sqlite3_exec(db, sql, add_row, &rows, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(db));
    sqlite3_close(db);
    const char *result = text_of("%s", nim_text_string(&rows));
    nim_text_free(&rows);
    return result;
}

TEST(every_pairing_plays_the_same_starts_from_both_seats) {
    assert_exits(0, "nimsum tournament random easy hard greedy --games 8 --db fair.db");
    assert_string_equal(query("fair.db", "SELECT count(*), count(DISTINCT start), "
                                         "count(DISTINCT round || ':' || start) FROM games"),
                        "48|4|8\n");
    assert_string_equal(query("fair.db", "SELECT count(*) FROM games a JOIN games b "
                                         "ON a.first = b.second AND a.second = b.first "
                                         "AND a.start = b.start"),
                        "48\n");
}

TEST(the_view_agrees_with_the_printed_standings) {
    assert_exits(0, "nimsum tournament random easy hard --seed 1 --db view.db --csv view.csv");
    assert_string_equal(query("view.db", "SELECT name, games, wins, forfeits FROM standings"),
                        output_of("sed 1d view.csv | cut -d, -f1,3-5 | tr , '|'"));
}

/* The bot holds the run up in its second heat, for as long as the file `hold` is there. */
static void stop_and_resume(const char *signal, int exit) {
    const char *here = text_of("%s", output_of("printf %%s \"$PWD\""));
    write_bot("held.sh", text_of("while [ -e %s/hold ]; do : >%s/waiting; sleep 0.02; done; "
                                 "[ $((n %% 9)) = 0 ] && { echo 9 9; continue; }",
                                 here, here));
    static const char run[] = TOURNAMENT "random easy held.sh hard --move-time 200000 --json";
    assert_exits(exit,
                 "rm -f waiting stop.db; : >hold; %s --db stop.db --jobs 1 & "
                 "until [ -e waiting ]; do sleep 0.02; done; kill -%s $!; wait $!",
                 run, signal);
    assert_string_equal(query("stop.db", "SELECT count(*) FROM games"), "20\n");
    assert_contains(assert_exits(0, "rm hold; %s --db stop.db --report a.html >a", run).err,
                    "20 of 120 games");
    const char *seed = query("stop.db", "SELECT value FROM settings WHERE name = 'seed'");
    assert_exits(0, "%s --report b.html >b --seed %s", run, seed);
    assert_exits(0, "cmp a b && cmp a.html b.html");
}

TEST(after_kill_9_the_same_command_ends_with_the_same_standings) {
    stop_and_resume("KILL", 137);
}

TEST(so_it_does_after_an_interrupt) {
    stop_and_resume("TERM", 130);
}

TEST(a_full_disk_loses_nothing_that_was_saved) {
    static const char run[] = "nimsum tournament random easy --games 20000 --seed 1";
    assert_refuses("cannot use the database full.db", "ulimit -f 200; %s --db full.db", run);
    assert_string_equal(query("full.db", "PRAGMA integrity_check"), "ok\n");
    assert_string_equal(query("full.db", "SELECT count(*) BETWEEN 32 AND 19999 FROM games"), "1\n");
    assert_exits(0, "%s >whole && %s --db full.db | cmp - whole", run, run);
}

TEST(another_tournament_is_not_mixed_in) {
    static const char *const cases[][2] = {
        {"bot.sh random --normal", "rules 'take=1-3 last=loses' there, but 'take=1-3 last=wins'"},
        {"bot.sh random --games 4", "games '20' there, but '4' here"},
        {"bot.sh random --seed 2", "seed '1' there"},
        {"bot.sh random --start 3,5,7", "starts"},
        {"bot.sh random --move-time 5000", "move-time"},
        {"bot.sh random easy", "players '2' there"},
        {"bot.sh easy", "number 2 is 'random' there, but 'easy' here"},
    };
    write_bot("bot.sh", ":");
    assert_exits(0, TOURNAMENT "bot.sh random --seed 1 --db one.db && cp one.db before.db");
    for (size_t i = 0; i < NIM_LENGTH(cases); i++)
        assert_refuses(cases[i][1], TOURNAMENT "%s --db one.db", cases[i][0]);
    assert_exits(0, "mkdir moved; cp bot.sh moved; " TOURNAMENT "moved/bot.sh random --db one.db");
    write_bot("bot.sh", ": improved");
    assert_refuses("'bot' has changed", TOURNAMENT "bot.sh random --db one.db");
    assert_exits(0, "cmp one.db before.db");
}

TEST(a_file_of_another_kind_is_left_alone) {
    write_file("notes.txt", "These are my notes, and no database.\n");
    assert_refuses("not a database", "nimsum tournament random easy --db notes.txt");
    assert_string_equal(output_of("cat notes.txt"), "These are my notes, and no database.\n");
    query("shop.db", "CREATE TABLE stock (item)");
    assert_refuses("not of a nimsum tournament", "nimsum tournament random easy --db shop.db");
    assert_exits(0, "nimsum tournament random easy --db :memory: && test -s :memory:");
}

TEST(a_database_is_not_overwritten_by_a_report) {
    assert_exits(0, "nimsum tournament random easy --db dear.db && cp dear.db before.db");
    assert_refuses("left as it is", "nimsum tournament random easy --csv dear.db");
    assert_exits(0, "cmp dear.db before.db");
}

/* With the limits that it was made under, whatever the defaults become. */
#define SAMPLE                                                                                     \
    "nimsum tournament random greedy take-one --games 40 --db sample.db --search-limit 500000 "    \
    "--heap-limit 1000000 "

/* The sample was stopped before its last heats, so the schedule and the seeds must still fit. */
TEST(a_database_of_version_1_opens_and_goes_on) {
    assert_contains(
        assert_exits(0, "cp \"$SOURCE/tests/data/tournament-1.db\" sample.db; " SAMPLE ">a").err,
        "96 of 120 games");
    assert_exits(0, "nimsum tournament random greedy take-one --games 40 --seed 1 | cmp - a");
}

TEST(damage_is_named) {
    static const char *const cases[][2] = {
        {"PRAGMA user_version = 2", "schema version 2"},
        {"DELETE FROM games WHERE id = 5", "game 5 is missing"},
        {"DELETE FROM games WHERE id = 96", "games are missing"},
        {"UPDATE games SET first = 9 WHERE id = 7", "game 7"},
        {"UPDATE games SET moves = '9 9' WHERE id = 1", "a stored game is damaged"},
        {"DELETE FROM settings", "no setting 'seed'"},
        {"DELETE FROM players", "lacks a player"},
        {"DROP TABLE games", "no such table"},
    };
    for (size_t i = 0; i < NIM_LENGTH(cases); i++) {
        assert_exits(0, "cp \"$SOURCE/tests/data/tournament-1.db\" sample.db");
        query("sample.db", cases[i][0]);
        assert_refuses(cases[i][1], SAMPLE "--report page.html");
    }
}
