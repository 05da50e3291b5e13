/* Telling entrants apart. */
#include <string.h>

#include "arena/roster/dossier.h"
#include "base/error.h"

static bool same_name(const nim_entrant *a, const nim_entrant *b) {
    return strcmp(nim_entrant_name(a), nim_entrant_name(b)) == 0;
}

static bool same_player(const nim_entrant *a, const nim_entrant *b) {
    return a->origin == b->origin && strcmp(a->spec, b->spec) == 0;
}

static bool has_namesake(const nim_roster *roster, const nim_entrant *entrant) {
    for (size_t i = 0; i < roster->count; i++)
        if (same_name(roster->entrants[i], entrant) && !same_player(roster->entrants[i], entrant))
            return true;
    return false;
}

static size_t count_earlier(const nim_roster *roster, size_t index,
                            bool (*alike)(const nim_entrant *, const nim_entrant *)) {
    size_t count = 0;
    for (size_t i = 0; i < index; i++)
        count += alike(roster->entrants[i], roster->entrants[index]);
    return count;
}

static nim_status name_apart(nim_roster *roster, size_t index, nim_error *error) {
    nim_entrant *entrant = roster->entrants[index];
    nim_text *name = &entrant->name;
    bool by_spec = entrant->origin != NIM_FROM_FILE || entrant->has_namesake;
    nim_path stem = nim_path_of("%s", nim_text_string(name));
    size_t number = count_earlier(roster, index, same_player);
    do {
        nim_text_clear(name);
        nim_text_add(name, by_spec ? entrant->spec : stem.text);
        if (++number > 1)
            nim_text_printf(name, "#%zu", number);
    } while (!name->failed && count_earlier(roster, index, same_name) > 0);
    return nim_text_status(name, error);
}

nim_status nim_roster_name_apart(nim_roster *roster, nim_error *error) {
    for (size_t i = 0; i < roster->count; i++)
        roster->entrants[i]->has_namesake = has_namesake(roster, roster->entrants[i]);
    for (size_t i = 0; i < roster->count; i++)
        NIM_TRY(name_apart(roster, i, error));
    return NIM_OK;
}

size_t nim_roster_count_programs(const nim_roster *roster) {
    size_t programs = 0;
    for (size_t i = 0; i < roster->count; i++)
        programs += nim_entrant_is_program(roster->entrants[i]) &&
                    count_earlier(roster, i, same_player) == 0;
    return programs;
}
