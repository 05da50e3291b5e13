/* Input past a limit of docs/limits.md is refused with the reason, in little memory and time. */
#include "support/shell.h"

static const char *capped(const char *arguments) {
    return text_of("ulimit -t 60; %s nimsum %s", SLOW_BUILD ? "" : "ulimit -v 400000;", arguments);
}

TEST(input_that_is_too_large_is_refused) {
    static const struct {
        const char *command, *reason;
    } cases[] = {
        {"solve 9223372036854775808", "at most 9223372036854775807"},
        {"solve --batch wide", "at most 1000000"},
        {"solve --batch /dev/zero", "32 MB"},
        {"review /dev/zero", "256 MB"},
        {"solve --game moore:17", "1 to 16"},
        {"solve --game 0.$(head -c 512 wide | tr -d ' ')", "255 digits"},
        {"--first mcts:playouts=100000000000", "at most 100000000"},
        {"grade random --positions 4000001", "at most 4000000"},
        {"tournament $(yes random | head -n 1001)", "at most 1000 players"},
        {"tournament random random --games 1000000001", "at most 1000000000"},
        {"values --game kayles --to 9 --threads 257", "at most 256"},
    };
    assert_exits(0, "yes 7 | head -n 1000001 | tr '\\n' ' ' >wide");
    for (size_t i = 0; i < NIM_LENGTH(cases); i++)
        assert_refuses(cases[i].reason, "%s", capped(cases[i].command));
}

TEST(an_answer_out_of_reach_is_unknown_and_names_the_option) {
    if (SLOW_BUILD)
        skip();
    static const char *const positions[] = {
        "--take primes 1000000000000",
        "--take squares --misere 1000000000000",
        "--game grundy 1000000000000",
        "--game grundy --misere 1000000000000",
    };
    for (size_t i = 0; i < NIM_LENGTH(positions); i++) {
        const char *out = assert_exits(3, "%s %s", capped("solve --json"), positions[i]).out;
        assert_string_equal(json_field(out, "outcome"), "\"unknown\"");
        assert_contains(json_field(out, "reason"), "--heap-limit");
    }
}
