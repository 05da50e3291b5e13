/* nimsum new */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "cli/command.h"
#include "cli/output.h"
#include "system/file.h"
#include "system/path.h"

extern const char embedded_starter_c[], embedded_starter_py[];

typedef struct {
    const char *language, *extension, *text;
} starter;

static const starter starters[] = {
    {"c", ".c", embedded_starter_c},
    {"python", ".py", embedded_starter_py},
};

static const starter *find_starter(const char *word) {
    for (const starter *s = starters; s < starters + NIM_LENGTH(starters); s++)
        if (nim_span_is(nim_span_of(word), s->language) ||
            nim_span_is(nim_span_of(word), s->extension + 1))
            return s;
    return NULL;
}

/* Mode "x" refuses whatever is there, even an empty file or a dangling link. */
static nim_status write_new_file(const char *path, const char *text, nim_error *error) {
    FILE *file = fopen(path, "wx");
    if (!file && errno == EEXIST)
        return NIM_REJECT(error, "%.200s exists, and is left as it is: give another name", path);
    if (!file)
        return nim_file_error("write", path, error);
    bool written = fputs(text, file) >= 0;
    if (fclose(file) == 0 && written)
        return NIM_OK;
    nim_status status = nim_file_error("write", path, error);
    remove(path);
    return status;
}

static nim_status announce(const cli_call *call, const char *path, nim_error *error) {
    if (cli_flag(call, "json"))
        return cli_print_json(json_pack("{s:o}", "file", cli_json_plain(path)), error);
    nim_text out = {0};
    nim_text_add(&out, "Wrote ");
    cli_add_plain(&out, path);
    nim_text_add(&out, ". Fill in choose(), then see where it goes wrong:\n  nimsum grade ");
    cli_add_argument(&out, path);
    nim_text_add(&out, "\nor play against it:\n  nimsum play --second ");
    cli_add_argument(&out, path);
    nim_text_add(&out, "\n");
    return cli_print_and_free(&out, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    const starter *chosen = call->operand_count ? find_starter(call->operands[0]) : NULL;
    if (!chosen || call->operand_count > 2)
        return NIM_REJECT(error, "give c or python, and perhaps a file, as in: nimsum new python "
                                 "ada.py");
    const char *name = call->operand_count == 2 ? call->operands[1] : "bot";
    const char *extension = nim_path_extension(name);
    if (!*nim_path_name(name) || (*extension && strcmp(extension, chosen->extension) != 0))
        return NIM_REJECT(error,
                          "the file's name must end in %s, by which nimsum knows the language",
                          chosen->extension);
    nim_path path = nim_path_of("%s%s", name, *extension ? "" : chosen->extension);
    NIM_TRY(write_new_file(path.text, chosen->text, error));
    return announce(call, path.text, error);
}

const cli_command cli_new_command = {
    .name = "new",
    .operands = "c|python [FILE]",
    .summary = "Write a starter for your own strategy",
    .details = "The starter plays legal moves, and has one function for you to improve. FILE is "
               "bot.c or bot.py unless you name it. A file that exists is never overwritten.",
    .example = "nimsum new python ada.py",
    .run = run,
};
