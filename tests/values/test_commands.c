/* `values` and `period`, as a user runs them. */
#include <stdlib.h>

#include "support/shell.h"

TEST(each_format_lists_the_values) {
    assert_string_equal(output_of("nimsum values --game kayles --to 4 --format plain"),
                        "0\n1\n2\n3\n1\n");
    assert_string_equal(output_of("nimsum values --game kayles --to 1 --format csv"),
                        "heap,nim_value\n0,0\n1,1\n");
    assert_string_equal(output_of("nimsum values --game kayles --to 11 --format bfile | tail -3"),
                        "9 4\n10 2\n11 6\n");
    assert_contains(output_of("nimsum values --game kayles --to 11"), "\n  10 |   2   6\n");
    assert_contains(output_of("nimsum values --game lasker --to 999"), " 997  998 1000\n");
    assert_string_equal(
        json_field(output_of("nimsum values --game lasker --to 4 --json"), "values"),
        "[0,1,2,4,3]");
}

TEST(long_listings_of_large_values_are_whole) {
    assert_exits(0, "seq 0 123456 >wanted; nimsum values --game nim --to 123456 --format plain | "
                    "cmp - wanted");
    assert_exits(0, "nimsum values --game nim --to 123456 --format bfile >got; "
                    "paste -d ' ' wanted wanted | cmp - got");
    assert_string_equal(output_of("nimsum values --game nim --to 9223372036854775807 "
                                  "--format plain | head -2"),
                        "0\n1\n");
}

TEST(bad_requests_are_refused) {
    assert_refuses("--to", "nimsum values");
    assert_refuses("bfile", "nimsum values --to 5 --format xml");
    assert_refuses("not both", "nimsum values --to 5 --format csv --json");
    assert_refuses("of its own", "nimsum period --game wythoff");
    assert_refuses("threads", "nimsum period --threads 0");
    assert_refuses("another name", "nimsum values --to 5 --plot same --checkpoint ./same");
    assert_refuses(".svg", "nimsum values --to 5 --plot picture.png");
    assert_refuses("nowhere", "nimsum period --game 0.6 --checkpoint nowhere/file");
}

TEST(more_values_than_would_fit_need_a_period) {
    assert_contains(assert_exits(3, "nimsum values --take squares --to 1000000000000").err,
                    "--memory-limit");
    assert_string_equal(
        output_of("nimsum values --game kayles --to 1000000000000 --format plain | head -1"),
        "0\n");
}

TEST(a_limit_leaves_the_values_so_far) {
    /* Values pass 255 at once, so a megabyte holds at most 2^19, and the last take delays a proof.
     */
    const char *game = "nimsum values --take 1-300,999999";
    const char *stop = "--to 900000 --memory-limit 1";
    assert_contains(assert_exits(3, "%s %s --format plain >some", game, stop).err,
                    "--memory-limit");
    assert_exits(0, "%s --to 524287 --format plain | cmp - some", game);
    assert_string_equal(
        output_of("%s %s --json | jq -c '[.complete, .heaps, (.values | length)]'", game, stop),
        "[false,524287,524288]\n");
    assert_contains(output_of("%s --to 5 --json", game), "\"complete\":true");

    assert_exits(3, "%s %s --plot part.svg", game, stop);
    assert_contains(output_of("cat part.svg"), "Heaps 0 to 524287.");
    write_file("part.svg", "a whole plot");
    assert_contains(assert_exits(3, "%s %s --plot part.svg", game, stop).err, "left as it was");
    assert_string_equal(output_of("cat part.svg"), "a whole plot");
}

TEST(a_formula_with_no_period_is_an_answer) {
    assert_contains(output_of("nimsum period --game nim"), "a formula, and no period");
}

TEST(a_plot_names_the_moves_and_not_the_ending) {
    assert_contains(output_of("nimsum values --take squares --to 9 --plot a.SVG && cat a.SVG"),
                    "<title>Nim values of take=squares</title>");
}

TEST(period_says_what_it_proved_or_how_far_it_looked) {
    const char *out = output_of("nimsum period --game kayles --json");
    assert_string_equal(json_field(out, "period"), "12");
    assert_string_equal(json_field(out, "preperiod"), "71");
    out = assert_exits(3, "nimsum period --game officers --to 25000 --json").out;
    assert_string_equal(json_field(out, "proved"), "false");
    assert_string_equal(json_field(out, "period"), "null");
    assert_string_equal(json_field(out, "heaps"), "25000");
    assert_string_equal(json_field(out, "max_value"), "284");
    assert_string_equal(json_field(out, "max_heap"), "18855");
}

TEST(a_plot_stays_small) {
    assert_exits(0, "nimsum values --game kayles --to 10000000 --plot many.svg && "
                    "nimsum values --game nim --to 9223372036854775807 --plot all.svg && "
                    "nimsum values --to 0 --plot one.svg");
    assert_in_range(atoi(output_of("cat many.svg all.svg | wc -c")), 2000, 100000);
    assert_string_equal(output_of("grep -c 'nan\\|inf' all.svg one.svg; tail -1 all.svg"),
                        "all.svg:0\none.svg:0\n</svg>\n");
}

TEST(a_killed_run_goes_on_from_its_checkpoint) {
    /* It saves at the start and after a second; the kill comes once it has saved some values. */
    assert_exits(0, "nimsum period --game 0.6 --to 900000000 --checkpoint killed --threads 1 & "
                    "until [ \"$(cat killed 2>/dev/null | wc -c)\" -gt 200 ]; do sleep 0.05; done; "
                    "kill -9 $!; wait; cp killed before");
    const char *list = "nimsum values --game 0.6 --format plain --to $(($(sed -n '3s/heaps //p' "
                       "before) + 2000))";
    assert_exits(0,
                 "export LC_ALL=C; %s --checkpoint killed | cksum >resumed; "
                 "%s | cksum | cmp - resumed && ! cmp -s killed before",
                 list, list);
}

TEST(a_full_disk_leaves_the_checkpoint_as_it_was) {
    assert_exits(0, "nimsum values --game 0.6 --to 300 --checkpoint kept && cp kept before");
    assert_int_not_equal(shell("trap '' XFSZ; ulimit -f 4; "
                               "nimsum period --game 0.6 --to 9000 --checkpoint kept")
                             .exit,
                         0);
    assert_exits(0, "cmp kept before");
}

TEST(other_files_are_refused_and_left_alone) {
    write_file("notes", "my thesis\n");
    assert_refuses("not a checkpoint", "nimsum period --game 0.6 --to 9 --checkpoint notes");
    assert_string_equal(output_of("cat notes"), "my thesis\n");
    assert_exits(0, "nimsum values --game 0.6 --to 300 --checkpoint six; head -c 200 six >cut");
    assert_refuses("another game", "nimsum values --game 0.06 --to 9 --checkpoint six");
    assert_refuses("damaged", "nimsum values --game 0.6 --to 9 --checkpoint cut");
    write_file("future", "nimsum-values 2\n");
    assert_refuses("format 2", "nimsum values --game 0.6 --to 9 --checkpoint future");
}

TEST(the_stored_sample_is_still_read) {
    const char *out = assert_exits(3, "cp \"$SOURCE/tests/data/checkpoint-1.bin\" sample; nimsum "
                                      "period --game 0.6 --to 9 --checkpoint sample --json")
                          .out;
    assert_string_equal(json_field(out, "heaps"), "500");
}

TEST(a_survey_resumes_and_goes_further) {
    const char *survey = "\"$SOURCE/examples/survey/with-parallel\" games 'out put'";
    write_file("games", "0.77\r\n\r\n0.45 # slow to repeat\r\n0.77\r\n");
    assert_string_equal(output_of("%s 200 | jq .period", survey), "12\nnull\n");
    assert_string_equal(output_of("%s 2000 | jq .period", survey), "12\n20\n");
}

TEST(a_typo_does_not_cost_a_survey_its_other_games) {
    write_file("typed", "0.77 kales 0.07\n");
    assert_contains(
        assert_exits(1, "\"$SOURCE/examples/survey/with-parallel\" typed typed-out 200 >lines").err,
        "kales has no result");
    assert_string_equal(output_of("jq .period lines"), "12\n34\n");
}

TEST(a_survey_reads_its_list_as_people_type_it) {
    write_file("list", "\uFEFF0.7 7\r0.45, \"0.07\";\t0.7 # and 0.6\n");
    assert_string_equal(output_of("\"$SOURCE/examples/survey/games\" list"),
                        "0.7\n7\n0.45\n0.07\n");
}
