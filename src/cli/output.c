#include "cli/output.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/span.h"
#include "cli/progress.h"
#include "system/file.h"

nim_status cli_print(nim_text *text, nim_error *error) {
    NIM_TRY(nim_text_status(text, error));
    cli_clear_progress();
    bool written = fwrite(nim_text_string(text), 1, text->length, stdout) == text->length;
    nim_text_clear(text);
    if (!written && cli_interrupted())
        return NIM_FAIL(error, NIM_CANCELLED, "interrupted");
    return written ? NIM_OK : nim_file_error("write to", "standard output", error);
}

nim_status cli_print_if_long(nim_text *text, nim_error *error) {
    return text->length < CLI_OUTPUT_BLOCK ? NIM_OK : cli_print(text, error);
}

nim_status cli_print_and_free(nim_text *text, nim_error *error) {
    nim_status status = cli_print(text, error);
    nim_text_free(text);
    return status;
}

nim_status cli_print_json(json_t *object, nim_error *error) {
    nim_text text = {0};
    cli_add_json(&text, object, 0);
    nim_text_add(&text, "\n");
    return cli_print_and_free(&text, error);
}

nim_status cli_flush(nim_error *error) {
    if (fflush(stdout) != 0 || ferror(stdout))
        return nim_file_error("write to", "standard output", error);
    return NIM_OK;
}

void cli_warn(const char *format, ...) {
    cli_clear_progress();
    fflush(stdout);
    va_list arguments;
    va_start(arguments, format);
    fputs("nimsum: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
}

static int add_json_bytes(const char *bytes, size_t length, void *text) {
    nim_text_add_bytes(text, bytes, length);
    return 0;
}

void cli_add_json(nim_text *text, json_t *value, size_t flags) {
    flags |= JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10);
    if (!value || json_dump_callback(value, add_json_bytes, text, flags) != 0)
        text->failed = true;
    json_decref(value);
}

/* The length of the printable character at `c`, or 0. Jansson is the judge of what is UTF-8. */
static size_t printable_length(const char *c) {
    unsigned char first = (unsigned char)c[0];
    if (first < 0x80)
        return first >= ' ' && first != 0x7F;
    if (first == 0xC2 && (unsigned char)c[1] < 0xA0)
        return 0; /* the second range of control characters */
    size_t length = strnlen(c, first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2);
    json_t *valid = json_stringn(c, length);
    length = valid ? length : 0;
    json_decref(valid);
    return length;
}

void cli_add_plain(nim_text *text, const char *string) {
    while (*string) {
        size_t length = printable_length(string);
        if (length)
            nim_text_add_bytes(text, string, length);
        else
            nim_text_add(text, *string == '\t' ? " " : "?");
        string += length ? length : 1;
    }
}

void cli_add_argument(nim_text *text, const char *string) {
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:@";
    const char *quote = *string && !string[strspn(string, harmless)] ? "" : "'";
    nim_text word = {0};
    for (const char *c = string; *c; c++)
        nim_text_add_bytes(&word, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
    nim_text_add(text, quote);
    cli_add_plain(text, nim_text_string(&word));
    nim_text_add(text, quote);
    text->failed |= word.failed;
    nim_text_free(&word);
}

json_t *cli_json_plain(const char *string) {
    nim_text text = {0};
    cli_add_plain(&text, string);
    json_t *value = text.failed ? NULL : json_string(nim_text_string(&text));
    nim_text_free(&text);
    return value;
}

/* A move in brackets, such as (2 1), counts as one word. */
static nim_span next_word(nim_span *rest) {
    nim_span word = nim_span_word(rest);
    size_t inside = *word.start == '(' ? strspn(word.start + 1, "0123456789, ") : 0;
    if (inside > 0 && inside < CLI_PAGE_WIDTH / 2 && word.start[1 + inside] == ')')
        while (word.end <= word.start + 1 + inside)
            word.end = nim_span_word(rest).end;
    return word;
}

void cli_add_paragraph(nim_text *text, const char *words, size_t indent) {
    size_t column = 0;
    while (column < text->length && text->data[text->length - 1 - column] != '\n')
        column++;
    nim_span rest = nim_span_of(words);
    for (bool first = true; !nim_span_empty(rest); first = false) {
        nim_span word = next_word(&rest);
        if (!first && column + 1 + nim_span_length(word) > CLI_PAGE_WIDTH) {
            nim_text_printf(text, "\n%*s", (int)indent, "");
            column = indent;
        } else if (!first) {
            nim_text_add(text, " ");
            column++;
        }
        nim_text_add_bytes(text, word.start, nim_span_length(word));
        column += nim_span_length(word);
    }
    nim_text_add(text, "\n");
}

void cli_pour_paragraph(nim_text *text, nim_text *words, size_t indent) {
    cli_add_paragraph(text, nim_text_string(words), indent);
    text->failed |= words->failed;
    nim_text_free(words);
}

bool cli_has_terminal(void) {
    static int answer = -1;
    if (answer < 0) {
        const char *kind = getenv("TERM");
        answer = isatty(STDOUT_FILENO) && kind && strcmp(kind, "dumb") != 0;
    }
    return answer;
}

const char *cli_in(cli_style style) {
    static const char *const codes[] = {"\033[0m",  "\033[1m",  "\033[2m",
                                        "\033[32m", "\033[31m", "\033[36m"};
    if (!cli_has_terminal())
        return "";
    const char *no_color = getenv("NO_COLOR");
    return no_color && *no_color ? "" : codes[style];
}
