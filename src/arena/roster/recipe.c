/* How to run an entrant: by which command, and with which files in view. */
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

#include "arena/process/sandbox.h"
#include "arena/roster/classes.h"
#include "arena/roster/dossier.h"
#include "arena/roster/language.h"
#include "base/array.h"
#include "base/error.h"

nim_status nim_split_command(const char *text, nim_words *words, nim_error *error) {
    wordexp_t parts;
    if (wordexp(text, &parts, WRDE_NOCMD) != 0)
        return NIM_REJECT(error,
                          "cannot read 'cmd:%.100s': it takes a program and its arguments, with "
                          "quotes as in a shell; for more, use cmd:sh -c '...'",
                          text);
    for (size_t i = 0; i < parts.we_wordc; i++)
        nim_words_add(words, parts.we_wordv[i]);
    wordfree(&parts);
    if (words->failed)
        return NIM_OUT_OF_MEMORY(error);
    return words->count ? NIM_OK : NIM_REJECT(error, "a command must follow 'cmd:'");
}

static bool find_tool(nim_entrant *entrant, nim_tool **known, const char *name) {
    entrant->tool = nim_tool_find(known, name);
    entrant->command.failed |= !entrant->tool;
    if (entrant->tool && entrant->tool->path.text[0])
        return true;
    nim_error_set(&entrant->problem, "it needs %.100s, which is not installed", name);
    return false;
}

static void add_tool(nim_entrant *entrant, nim_tool **known, const char *name) {
    if (find_tool(entrant, known, name))
        nim_words_add(&entrant->command, entrant->tool->path.text);
}

/* The line is the bot's to write, so it picks among the user's tools by name, and cannot bring some
 * other file into view. This also forgives CRLF, and a path from another machine. */
static void add_interpreter(nim_entrant *entrant, nim_tool **known, const char *line) {
    nim_words words = {0};
    nim_words_split(&words, line, " \t");
    size_t i = 0;
    while (i + 1 < words.count &&
           (!strcmp(nim_path_name(words.items[i]), "env") || words.items[i][0] == '-'))
        i++;
    nim_path path = nim_path_absolute(i < words.count ? words.items[i] : "sh");
    bool installed =
        nim_is_system_file(path.text) && nim_is_file(path.text) && !strstr(path.text, "/shims/");
    add_tool(entrant, known, installed ? path.text : nim_path_name(path.text));
    while (++i < words.count)
        nim_words_add(&entrant->command, words.items[i]);
    nim_words_free(&words);
}

static void add_program(nim_entrant *entrant, nim_tool **known, const char *path) {
    const nim_language *language = nim_language_of(path);
    nim_path line = nim_script_line(path);
    if (language && !language->flags)
        add_tool(entrant, known, language->tool);
    else if (line.text[0])
        add_interpreter(entrant, known, line.text);
    else if (!nim_is_file(path))
        nim_error_set(&entrant->problem, "there is no program %.200s", path);
    else if (access(path, X_OK) != 0)
        nim_error_set(&entrant->problem, "it is not executable: run chmod +x %.200s", path);
    nim_words_printf(&entrant->command, "%s%s", path[0] == '/' || path[0] == '.' ? "" : "./", path);
}

/* A folder as a whole is a program only to Python and Node. Any other may be the class's. */
static bool is_program_folder(const char *path) {
    static const char *const entries[] = {"__main__.py", "index.js"};
    for (size_t i = 0; i < NIM_LENGTH(entries); i++)
        if (nim_is_file(nim_path_of("%s/%s", path, entries[i]).text))
            return true;
    return false;
}

static void claim(nim_entrant *entrant, const char *path) {
    if (path[0] && (nim_is_file(path) || is_program_folder(path)) &&
        !nim_words_have(&entrant->files, path))
        nim_words_add(&entrant->files, path);
}

/* A command's own files are those that it names: as a word, or in one such as --table=moves.txt. */
static void claim_named_files(nim_entrant *entrant, const char *word) {
    claim(entrant, word);
    nim_words parts = {0};
    nim_words_split(&parts, word, " :=;");
    for (size_t i = 0; i < parts.count; i++)
        claim(entrant, parts.items[i]);
    nim_words_free(&parts);
}

static bool is_tool(const char *word) {
    nim_path folder = nim_path_parent(word);
    const char *place = nim_path_name(folder.text);
    return !strchr(word, '/') ||
           (nim_is_file(word) &&
            (!strcmp(place, "shims") || (!strcmp(place, "bin") && nim_is_binary(word))));
}

static void add_command(nim_entrant *entrant, nim_tool **known) {
    nim_words typed = entrant->command;
    entrant->command = (nim_words){0};
    if (is_tool(typed.items[0]))
        add_tool(entrant, known, typed.items[0]);
    else
        add_program(entrant, known, typed.items[0]);
    if (strchr(typed.items[0], '/'))
        claim(entrant, typed.items[0]);
    for (size_t i = 1; i < typed.count; i++) {
        nim_words_add(&entrant->command, typed.items[i]);
        claim_named_files(entrant, typed.items[i]);
    }
    if (strcmp(nim_path_name(typed.items[0]), "java") == 0)
        nim_add_java_classes(&entrant->files, &typed);
    nim_words_free(&typed);
}

void nim_write_recipe(nim_entrant *entrant, nim_tool **known_tools) {
    const nim_language *language = nim_language_of(entrant->spec);
    if (entrant->origin == NIM_FROM_COMMAND)
        add_command(entrant, known_tools);
    else if (language && language->flags)
        find_tool(entrant, known_tools, language->tool);
    else
        add_program(entrant, known_tools,
                    entrant->home.length ? nim_path_absolute(entrant->spec).text : entrant->spec);
}
