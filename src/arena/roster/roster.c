/* From operands to entrants. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena/roster/dossier.h"
#include "arena/roster/language.h"
#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "system/file.h"

nim_terms nim_default_terms(void) {
    return (nim_terms){
        .move_ms = 1000,
        .start_ms = 10000,
        .memory_bytes = UINT64_C(512) << 20,
        .sandbox = true,
    };
}

nim_entrant *nim_roster_enter(nim_roster *roster, nim_origin origin, const char *spec,
                              const char *name) {
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    if (!NIM_RESERVE(roster->entrants, roster->capacity, roster->count + 1))
        return NULL;
    nim_entrant *entrant = calloc(1, sizeof *entrant);
    if (!entrant)
        return NULL;
    roster->entrants[roster->count++] = entrant;
    entrant->origin = origin;
    entrant->spec = strdup(spec);
    nim_text_add(&entrant->name, name);
    if (origin == NIM_FROM_FILE)
        nim_words_add(&entrant->files, spec);
    return entrant->spec && !entrant->name.failed ? entrant : NULL;
}

static nim_status add_built_in(nim_roster *roster, const char *spec, nim_error *error) {
    nim_player *trial;
    NIM_TRY(nim_player_new(&trial, spec, error));
    nim_player_free(trial);
    return nim_roster_enter(roster, NIM_BUILT_IN, spec, spec) ? NIM_OK : NIM_OUT_OF_MEMORY(error);
}

static nim_status add_command(nim_roster *roster, const char *text, nim_error *error) {
    text += strspn(text, " ");
    nim_entrant *entrant = nim_roster_enter(roster, NIM_FROM_COMMAND, text, text);
    return entrant ? nim_split_command(text, &entrant->command, error) : NIM_OUT_OF_MEMORY(error);
}

static nim_status add_file(nim_roster *roster, const char *path, nim_error *error) {
    if (access(path, R_OK) != 0)
        return NIM_REJECT(error, "cannot read %.250s: %s", path, strerror(errno));
    if (!nim_is_file(path) ||
        !(nim_language_of(path) || nim_is_binary(path) || nim_script_line(path).text[0]))
        return NIM_REJECT(error,
                          "%.200s is not a player: give a .c, .cpp, .py, .js or .java file, a "
                          "compiled program, a script that begins with #!, or cmd:COMMAND",
                          path);
    nim_path name = nim_path_without_extension(nim_path_name(path));
    nim_entrant *entrant = nim_roster_enter(roster, NIM_FROM_FILE, path, name.text);
    if (!entrant)
        return NIM_OUT_OF_MEMORY(error);
    if (nim_language_of(path))
        nim_text_add(&entrant->among, nim_path_parent(path).text);
    return NIM_OK;
}

static nim_status add_operand(nim_roster *roster, const char *operand, nim_error *error) {
    nim_span rest = nim_span_of(operand);
    if (nim_span_skip(&rest, "cmd:"))
        return add_command(roster, rest.start, error);
    if (nim_strategy_find(operand) || (!strpbrk(operand, "./") && access(operand, F_OK) != 0))
        return add_built_in(roster, operand, error);
    if (nim_is_folder(operand))
        return nim_roster_add_folder(roster, operand, error);
    return add_file(roster, operand, error);
}

nim_status nim_roster_add(nim_roster *roster, const char *operand, nim_error *error) {
    size_t first = roster->count;
    NIM_TRY(add_operand(roster, operand, error));
    for (size_t i = first; i < roster->count; i++) {
        nim_entrant *entrant = roster->entrants[i];
        if (nim_entrant_is_program(entrant))
            nim_write_recipe(entrant, &roster->tools);
        if (entrant->command.failed || entrant->files.failed)
            return NIM_OUT_OF_MEMORY(error);
    }
    return NIM_OK;
}

static void free_entrant(nim_entrant *entrant) {
    free(entrant->spec);
    nim_text_free(&entrant->name);
    nim_text_free(&entrant->among);
    nim_text_free(&entrant->home);
    nim_words_free(&entrant->files);
    nim_words_free(&entrant->helpers);
    nim_words_free(&entrant->command);
    nim_words_free(&entrant->environment);
    nim_text_free(&entrant->build_log);
    free(entrant->never_starts);
    free(entrant);
}

void nim_roster_free(nim_roster *roster) {
    for (size_t i = 0; i < roster->count; i++)
        free_entrant(roster->entrants[i]);
    free(roster->entrants);
    nim_text_free(&roster->passed_over);
    nim_workshop_free(roster->workshop);
    nim_tools_free(roster->tools);
    *roster = (nim_roster){0};
}

const char *nim_entrant_name(const nim_entrant *entrant) {
    return nim_text_string(&entrant->name);
}

bool nim_entrant_is_program(const nim_entrant *entrant) {
    return entrant->origin != NIM_BUILT_IN;
}

bool nim_entrant_is_person(const nim_entrant *entrant) {
    return !nim_entrant_is_program(entrant) && nim_strategy_find(entrant->spec)->is_person;
}

bool nim_entrant_owns(const nim_entrant *entrant, const char *path) {
    nim_path place;
    if (!realpath(path, place.text) && !realpath(nim_path_parent(path).text, place.text))
        return false;
    for (; strcmp(place.text, "/") != 0; place = nim_path_parent(place.text))
        for (size_t i = 0; i < entrant->files.count; i++)
            if (nim_same_file(entrant->files.items[i], place.text))
                return true;
    return false;
}

uint64_t nim_entrant_fingerprint(const nim_entrant *entrant) {
    return entrant->fingerprint;
}

const char *nim_entrant_problem(const nim_entrant *entrant) {
    return entrant->problem.message[0] ? entrant->problem.message : NULL;
}

const char *nim_entrant_build_log(const nim_entrant *entrant) {
    return nim_text_string(&entrant->build_log);
}
