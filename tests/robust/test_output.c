/* Every command, when what it writes has nowhere to go. */
#include <string.h>

#include "support/shell.h"

static const char *const printing[] = {
    "--help",
    "--first random --second random",
    "solve --explain",
    "solve --batch positions",
    "review \"$SOURCE\"/tests/data/record-1.txt",
    "games",
    "strategies",
    "grade perfect",
    "tournament random greedy",
    "values --game kayles --to 50",
    "period --game kayles",
    "quotient --game 0.123",
};

static const struct {
    const char *command, *file;
} writing[] = {
    {"--first random --second random --seed 1 --save", "game.nim"},
    {"new c", "bot.c"},
    {"new python", "bot.py"},
    {"grade perfect --csv", "grades.csv"},
    {"grade perfect --gradescope", "results.json"},
    {"tournament random greedy --seed 1 --csv", "standings.csv"},
    {"tournament random greedy --seed 1 --report", "report.html"},
    {"tournament random greedy --seed 1 --db", "games.db"},
    {"values --game officers --to 500 --format plain --plot", "plot.svg"},
    {"values --game officers --to 500 --checkpoint", "officers"},
    {"period --game kayles --checkpoint", "kayles"},
};

TEST(a_full_disk_under_standard_output_is_an_error) {
    write_file("positions", "1 2 3\n");
    for (size_t i = 0; i < NIM_LENGTH(printing); i++) {
        assert_refuses("No space left", "nimsum %s >/dev/full", printing[i]);
        assert_refuses("No space left", "nimsum %s --json >/dev/full", printing[i]);
    }
}

TEST(endless_output_stops_when_its_reader_does) {
    const char *endless[] = {
        "nimsum 9999999999999 --first take-one --second take-one",
        "yes 1 2 3 | nimsum solve --batch -",
        "nimsum values --game kayles --to 9999999999999 --format plain",
    };
    for (size_t i = 0; i < NIM_LENGTH(endless); i++) {
        assert_int_equal(strlen(output_of("%s | head -c 9999", endless[i])), 9999);
        shell_result deaf = assert_exits(0, "trap '' PIPE; %s | head -c 9999", endless[i]);
        assert_contains(deaf.err, "cannot write to standard output");
    }
}

static const char *writer(size_t index, const char *folder) {
    return text_of("nimsum %s %s/%s", writing[index].command, folder, writing[index].file);
}

/* The messages go through a pipe, since the limit on size would stop them too. */
static const char *with_no_room(const char *command) {
    return output_of("(ulimit -f 0; %s >/dev/null; echo \"exit $?\") 2>&1 | cat", command);
}

TEST(a_file_that_cannot_be_written_is_an_error_and_leaves_no_litter) {
    assert_exits(0, "mkdir empty");
    for (size_t i = 0; i < NIM_LENGTH(writing); i++) {
        const char *said = with_no_room(writer(i, "empty"));
        assert_contains(said, "cannot ");
        assert_contains(said, "exit 2");
        assert_string_equal(output_of("find empty -type f '(' -size +0 -o -name '*.tmp' ')'"), "");
        assert_refuses("no-such-folder", "%s", writer(i, "no-such-folder"));
    }
}

TEST(a_plot_does_not_cost_another_drawing) {
    write_file("my.svg", "<svg/>");
    assert_exits(0, "nimsum values --to 9 --plot my.svg && nimsum values --to 8 --plot my.svg");
    assert_string_equal(output_of("cat my.svg.old*"), "<svg/>");
}

TEST(a_saved_file_outlives_a_full_disk_and_a_closed_pipe) {
    assert_exits(0, "mkdir saved; mkfifo pipe");
    for (size_t i = 0; i < NIM_LENGTH(writing); i++) {
        const char *file = writing[i].file;
        assert_exits(0, "%s && cp saved/%s before", writer(i, "saved"), file);
        with_no_room(writer(i, "saved"));
        assert_exits(0, "cmp saved/%s before", file);

        shell("exec 3<>pipe 4>pipe 3<&-; %s >&4", writer(i, "saved"));
        /* Times differ from run to run, so the numbers are left out. */
        assert_exits(0, "tr -d 0-9.e- <before >words; tr -d 0-9.e- <saved/%s | cmp - words", file);
    }
}
