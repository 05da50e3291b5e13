/* nimsum new */
#include <string.h>
#include <sys/stat.h>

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
    struct stat about;
    if (lstat(path.text, &about) == 0) /* even an empty file, or a link to nowhere */
        return NIM_REJECT(error, "%.200s exists, and is left as it is: give another name",
                          path.text);
    NIM_TRY(nim_write_file(path.text, chosen->text, strlen(chosen->text), error));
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
