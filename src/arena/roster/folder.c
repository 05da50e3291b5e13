/* Finding the players in a class's folder.
 *
 * Each program is a player, and sees only itself. A subfolder with just one program is one
 * student's work: the player takes the subfolder's name, and sees all of it. */
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arena/roster/dossier.h"
#include "arena/roster/language.h"
#include "arena/roster/sources.h"
#include "base/array.h"
#include "base/error.h"
#include "system/file.h"

enum {
    MAX_DEPTH = 6,
    MAX_ENTRANTS = 5000,
};

static const char unpack_it[] = "a zip archive: unpack it first";

typedef struct {
    nim_roster *roster;
    const char *top;
} search;

static const char *below_top(const search *s, const char *path) {
    return path + strlen(s->top) + 1;
}

static void pass_over(const search *s, const char *path, const char *reason) {
    nim_error line; /* which has no line break, whatever the name */
    nim_error_set(&line, "%.250s: %s", below_top(s, path), reason);
    nim_text_printf(&s->roster->passed_over, "%s\n", line.message);
}

static bool has_source(const char *binary, const nim_words *neighbours) {
    for (size_t i = 0; i < neighbours->count; i++) {
        const nim_language *language = nim_language_of(neighbours->items[i]);
        if (language && language->flags &&
            (strcmp(nim_path_name(binary), "a.out") == 0 ||
             strcmp(nim_path_without_extension(neighbours->items[i]).text,
                    nim_path_without_extension(binary).text) == 0))
            return true;
    }
    return false;
}

/* What a student's project has around its program. */
static bool is_scaffolding(const char *path) {
    static const char *const names[] = {"__init__.py", "setup.py", "conftest.py", "build.sh",
                                        "compile.sh",  "make.sh",  "test.sh",     "configure",
                                        "gradlew",     "mvnw"};
    for (size_t i = 0; i < NIM_LENGTH(names); i++)
        if (strcmp(nim_path_name(path), names[i]) == 0)
            return true;
    return false;
}

static bool is_archive(const char *path) {
    return strcasecmp(nim_path_extension(path), ".zip") == 0;
}

static bool has_archive(const nim_words *paths) {
    for (size_t i = 0; i < paths->count; i++)
        if (is_archive(paths->items[i]))
            return true;
    return false;
}

/* NULL for a player. The permission to execute says little: on some disks every file has it. */
static const char *why_no_player(const char *path, const nim_words *neighbours) {
    if (is_scaffolding(path))
        return "part of a build";
    if (nim_language_of(path))
        return nim_is_test(path) ? "a test" : NULL;
    if (nim_is_binary(path))
        return has_source(path, neighbours) ? "its source is used instead" : NULL;
    if (is_archive(path))
        return unpack_it;
    bool backup = path[strlen(path) - 1] == '~' || !strcmp(nim_path_extension(path), ".bak");
    return nim_script_line(path).text[0] && !backup ? NULL : "not a program";
}

static nim_status enter(const search *s, const char *path, nim_entrant **entrant,
                        nim_error *error) {
    if (s->roster->count == MAX_ENTRANTS)
        return NIM_REJECT(error, "%.200s holds more than %d programs", s->top, MAX_ENTRANTS);
    if (access(path, R_OK) != 0)
        return nim_file_error("read", path, error);
    nim_path name = nim_path_without_extension(below_top(s, path));
    *entrant = nim_roster_enter(s->roster, NIM_FROM_FILE, path, name.text);
    if (!*entrant)
        return NIM_OUT_OF_MEMORY(error);
    nim_text_add(&(*entrant)->among, s->top);
    return NIM_OK;
}

/* Helpers go to the folder's only program. Among several, who could say whose they are? */
static void share_out(const search *s, const nim_words *helpers, const nim_words *used,
                      nim_entrant *only) {
    for (size_t i = 0; i < helpers->count; i++) {
        const char *path = helpers->items[i];
        if (!only) {
            pass_over(s, path, "a helper, which bots can read only with --share");
            continue;
        }
        nim_words_add(&only->files, path);
        if (nim_is_linked(path, helpers, used))
            nim_words_add(&only->helpers, path);
    }
}

static nim_status search_subfolder(const search *s, const char *folder, int depth,
                                   nim_error *error);

static nim_status search_among(const search *s, const nim_words *paths, int depth,
                               nim_error *error) {
    nim_words used = {0}, helpers = {0};
    nim_find_used(paths, &used);
    if (depth > 0) /* at the top, classmates give their functions the same names */
        nim_find_used_functions(paths, &used);
    nim_entrant *last = NULL;
    size_t programs = 0;
    nim_status status = paths->failed || used.failed ? NIM_OUT_OF_MEMORY(error) : NIM_OK;
    for (size_t i = 0; i < paths->count && status == NIM_OK; i++) {
        const char *path = paths->items[i], *reason;
        struct stat about;
        if (lstat(path, &about) != 0 || !(S_ISREG(about.st_mode) || S_ISDIR(about.st_mode))) {
            pass_over(s, path, "a link or a special file, which could lead anywhere");
        } else if (S_ISDIR(about.st_mode)) {
            status = search_subfolder(s, path, depth + 1, error);
        } else if (nim_is_helper(path, &used)) {
            nim_words_add(&helpers, path);
        } else if ((reason = why_no_player(path, paths))) {
            pass_over(s, path, reason);
        } else {
            status = enter(s, path, &last, error);
            programs++;
        }
    }
    share_out(s, &helpers, &used, programs == 1 ? last : NULL);
    nim_words_free(&used);
    nim_words_free(&helpers);
    return status;
}

/* `alone` says that the folder holds nothing else, as when an archive wraps one folder in another.
 */
static void give_folder(const search *s, nim_entrant *entrant, const char *folder, bool alone) {
    if (!entrant->home.length || alone) {
        nim_text_clear(&entrant->name);
        nim_text_add(&entrant->name, below_top(s, folder));
    }
    if (!entrant->home.length) {
        nim_words_add(&entrant->files, folder);
        nim_text_add(&entrant->home, nim_path_absolute(folder).text);
    }
}

static nim_status search_subfolder(const search *s, const char *folder, int depth,
                                   nim_error *error) {
    nim_roster *roster = s->roster;
    size_t first = roster->count, noted = roster->passed_over.length;
    nim_words paths = {0};
    bool listed = depth <= MAX_DEPTH && nim_list_folder(folder, &paths);
    nim_status status = search_among(s, &paths, depth, error);
    size_t found = roster->count - first;
    bool its_own = found == 1 && !roster->entrants[first]->home.length;
    if ((found == 0 || its_own) && roster->passed_over.data) {
        roster->passed_over.length = noted; /* the folder speaks for its files */
        roster->passed_over.data[noted] = '\0';
    }
    if (found == 0)
        pass_over(s, folder,
                  has_archive(&paths) ? unpack_it
                  : listed            ? "no program in it"
                                      : "too deep, or not readable");
    if (found == 1)
        give_folder(s, roster->entrants[first], folder, paths.count == 1);
    nim_words_free(&paths);
    return status;
}

nim_status nim_roster_add_folder(nim_roster *roster, const char *folder, nim_error *error) {
    size_t length = strlen(folder), first = roster->count;
    while (length > 1 && folder[length - 1] == '/')
        length--;
    nim_path top = nim_path_of("%.*s", (int)length, folder);
    nim_words paths = {0};
    if (!nim_list_folder(top.text, &paths))
        return nim_file_error("read", folder, error);
    nim_status status = search_among(&(search){roster, top.text}, &paths, 0, error);
    nim_words_free(&paths);
    if (status == NIM_OK && roster->count == first)
        return NIM_REJECT(error,
                          "%.200s holds no player: no .c, .cpp, .py, .js or .java file, and no "
                          "other program",
                          folder);
    return status;
}
