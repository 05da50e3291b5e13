/* Runs the examples in the README and in docs/, each page in a folder of its own.
 *
 * A ```console block holds `$ command` lines, each followed by what it prints; "..." there stands
 * for any text. A block whose fence says `file=NAME` is saved under that name. */
#include <glob.h>
#include <string.h>

#include "base/span.h"
#include "cli/command.h"
#include "support/shell.h"
#include "system/file.h"

/* "..." on a line of its own stands for any lines, and elsewhere for the rest of its line. */
static bool matches(const char *pattern, const char *text, bool line_start) {
    if (strncmp(pattern, "...\n", 4) == 0 && line_start) {
        for (; !matches(pattern + 4, text, true); text = strchr(text, '\n') + 1)
            if (!strchr(text, '\n'))
                return false;
        return true;
    }
    if (strncmp(pattern, "...", 3) == 0) {
        for (; !matches(pattern + 3, text, false); text++)
            if (*text == '\n' || *text == '\0')
                return false;
        return true;
    }
    return *pattern == *text && (*text == '\0' || matches(pattern + 1, text + 1, *text == '\n'));
}

typedef struct {
    const char *path;
    size_t number, commands, failures;
    nim_span rest;
    nim_text command, body;
} page;

static void add_line(nim_text *text, nim_span line) {
    nim_text_add_bytes(text, line.start, nim_span_length(line));
    nim_text_add(text, "\n");
}

/* "..." must not stand for an error message, nor hide a crash. */
static bool may_exit_with(int status, const char *wanted) {
    return status <= CLI_FLAWED || (status <= CLI_NO_ANSWER && wanted[strspn(wanted, ".\n")]);
}

static void check_command(page *p) {
    if (p->command.length) {
        shell_result result = shell("cd %zu; { %s} 2>&1", p->number, p->command.data);
        const char *wanted = nim_text_string(&p->body);
        p->commands++;
        if (!matches(wanted, result.out, true) || !may_exit_with(result.exit, wanted)) {
            print_error("%s: $ %sshould print\n%s", p->path, p->command.data, wanted);
            print_error("but exited with %d, and printed\n%s\n", result.exit, result.out);
            p->failures++;
        }
    }
    nim_text_clear(&p->command);
    nim_text_clear(&p->body);
}

static void read_block(page *p, nim_span fence) {
    bool console = nim_span_is(nim_span_word(&fence), "console");
    while (!nim_span_empty(p->rest)) {
        nim_span line = nim_span_cut(&p->rest, "\n");
        if (nim_span_is(line, "```"))
            break;
        bool continued = p->command.length > 1 && p->command.data[p->command.length - 2] == '\\';
        bool starts = console && nim_span_skip(&line, "$ ");
        if (starts)
            check_command(p);
        add_line(starts || continued ? &p->command : &p->body, line);
    }
    if (nim_span_skip(&fence, "file=")) {
        const char *name = text_of("%zu/%.*s", p->number, NIM_QUOTE(fence));
        assert_exits(0, "mkdir -p \"$(dirname %s)\"", name);
        write_file(name, nim_text_string(&p->body));
    }
    check_command(p);
}

static void check_page(page *p) {
    nim_text text = {0};
    assert_ok(nim_read_file(p->path, SIZE_MAX, &text, &failure));
    assert_exits(0, "mkdir %zu", p->number);
    for (p->rest = nim_span_of(text.data); !nim_span_empty(p->rest);) {
        nim_span line = nim_span_cut(&p->rest, "\n");
        if (nim_span_skip(&line, "```"))
            read_block(p, line);
    }
    nim_text_free(&text);
}

TEST(the_pattern_matcher_can_fail) {
    assert_true(matches("a\n...\nd ... f\n", "a\nb\nc\nd e f\n", true));
    assert_true(matches("a\n...\n", "a\n", true));
    assert_false(matches("a\n...\nd\n", "a\nb\n", true));
    assert_false(matches("a ...\n", "a b\nc\n", true));
}

TEST(every_example_prints_what_the_docs_say) {
    glob_t pages;
    glob(SOURCE_DIR "/README.md", 0, NULL, &pages);
    glob(SOURCE_DIR "/docs/*.md", GLOB_APPEND, NULL, &pages);
    page p = {0};
    for (; p.number < pages.gl_pathc; p.number++) {
        p.path = pages.gl_pathv[p.number];
        check_page(&p);
    }
    globfree(&pages);
    nim_text_free(&p.command);
    nim_text_free(&p.body);
    assert_true(p.commands > 0);
    assert_int_equal(p.failures, 0);
}
