#include "support/shell.h"

TEST(kayles_in_the_notation_of_the_literature) {
    const char *out = output_of("nimsum quotient --game kayles");
    assert_contains(out, "whoever takes the last stone loses");
    assert_contains(out, "Quotient: whole");
    assert_contains(out, "Order: 40, with 9 in the P-portion");
    assert_contains(out, "Period: 12 from heap 71 on");
    assert_contains(out, "Q = <a, b, c, d, e, f, g | a^2=1, b^3=b, bc^2=b, c^3=c, bd=bc,");
    assert_contains(out, "P = {a, b^2, ac, ac^2, d, ad^2, e, ade, adf}");
}

TEST(json_for_a_whole_and_a_partial_quotient) {
    assert_string_equal(
        output_of("nimsum quotient --json"),
        "{\"rules\":\"take=1-3 last=loses\",\"complete\":true,\"order\":6,\"p_size\":2,"
        "\"period\":4,\"preperiod\":0,\"heaps\":13,\"generators\":[\"a\",\"b\"],"
        "\"relations\":[\"a^2=1\",\"b^3=b\"],\"p_portion\":[\"a\",\"b^2\"],"
        "\"elements\":[\"1\",\"a\",\"b\",\"ab\"]}\n");
    const char *out = output_of("nimsum quotient --game 0.07 --misere --to 27 --threads 2 --json");
    assert_string_equal(json_field(out, "complete"), "false");
    assert_string_equal(json_field(out, "order"), "176");
    assert_string_equal(json_field(out, "p_size"), "28");
    assert_string_equal(json_field(out, "heaps"), "27");
    assert_string_equal(json_field(out, "period"), "null");
    assert_string_equal(json_field(out, "preperiod"), "null");
}

/* Every even shift nearly fits, and trying each in full would outlast the time limit. */
TEST(a_long_period_that_is_nearly_a_short_one) {
    const char *out = output_of("nimsum quotient --take 1,300000 --time-limit 60 >out; head out");
    assert_contains(out, "Period: 300001 from heap 0 on");
}

TEST(a_long_list_of_heaps_is_whole_and_stays_in_columns) {
    const char *command = "nimsum quotient --take 1,5000000 --to 100002";
    json_t *object = json_loads(output_of("%s --json", command), 0, NULL);
    json_t *elements = json_object_get(object, "elements");
    assert_int_equal(json_array_size(elements), 100003);
    for (size_t heap = 0; heap <= 100002; heap++)
        assert_string_equal(json_string_value(json_array_get(elements, heap)),
                            heap % 2 ? "a" : "1");
    json_decref(object);
    assert_string_equal(output_of("%s | tail -n 2", command),
                        " 99990+   1   a   1   a   1   a   1   a   1   a\n"
                        "100000+   1   a   1\n");
}

TEST(a_limit_leaves_the_last_verified_quotient) {
    shell_result result = assert_exits(3, "nimsum quotient --game grundy --memory-limit 2");
    assert_contains(result.out, "Quotient: partial, for heaps up to 28");
    assert_contains(result.out, "Order: 48,");
    assert_contains(result.err, "stopped at heap 29");
    assert_contains(result.err, "--memory-limit raises that");
    result = assert_exits(3, "nimsum quotient --game grundy --memory-limit 2 --json");
    assert_contains(json_field(result.out, "reason"), "--memory-limit");
}

/* The signal comes again, later each time, until the command has got far enough to catch it. */
TEST(so_does_an_interrupt) {
    const char *out = output_of(
        "for wait in 0.2 1 5 25; do "
        "timeout --foreground --preserve-status -s INT $wait nimsum quotient --game grundy "
        "--time-limit 100 >out; status=$?; test -s out && break; done; cat out; echo exit $status");
    assert_contains(out, "Quotient: partial");
    assert_contains(out, "exit 130");
}

TEST(bad_usage) {
    assert_refuses("misère play", "nimsum quotient --game kayles --normal");
    assert_refuses("each pile", "nimsum quotient --game wythoff");
    assert_refuses("--to", "nimsum quotient --to x");
}

TEST(solve_names_the_method_and_explains_it) {
    const char *out = output_of("nimsum solve --game kayles --misere 5 7 --explain");
    assert_contains(out, "Method: quotient\n");
    assert_contains(out, "Multiply the piles' elements");
    out = output_of("nimsum solve --game grundy --misere 94 --explain");
    assert_contains(out, "Outcome: loss");
    assert_contains(out, "Method: quotient and search\n");
    assert_contains(out, "Search down to the misère quotient");
    out = assert_exits(3, "nimsum solve --game grundy --misere 300 --memory-limit 2 --json").out;
    assert_string_equal(json_field(out, "outcome"), "\"unknown\"");
}

TEST(a_higher_limit_is_not_promised_to_help_a_pile_past_the_search) {
    const char *command = "nimsum solve --game 0.07 --misere --time-limit 1 --json";
    assert_contains(assert_exits(3, "%s 32768", command).out,
                    "perhaps in vain: the search takes no pile above 32767");
    assert_contains(assert_exits(3, "%s 32767", command).out, "--time-limit raises that\"");
}
