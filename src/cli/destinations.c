#include "cli/destinations.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "cli/grade/report.h"
#include "cli/output.h"
#include "cli/tournament/finished.h"
#include "cli/values/plot.h"
#include "system/file.h"
#include "system/path.h"

typedef struct {
    const char *command, *option, *extension;
    const char *opening; /* how such a file begins when we write it */
} kind;

/* A database is never replaced, and the store knows its own. */
static const kind kinds[] = {
    {"grade", "csv", ".csv", CLI_GRADEBOOK_HEADING},
    {"grade", "gradescope", ".json", "{\"score\":"},
    {"values", "plot", ".svg", CLI_PLOT_OPENING},
    {"tournament", "db", NULL, "SQLite format 3"},
    {"tournament", "csv", ".csv", CLI_STANDINGS_HEADING},
    {"tournament", "report", ".html", "<!doctype html>\n<!-- A nimsum tournament -->"},
};

/* NULL unless the call asks for such a file. */
static const char *path_for(const cli_call *call, const kind *k) {
    return strcmp(call->command->name, k->command) == 0 ? cli_value(call, k->option) : NULL;
}

/* NULL for a file that is not one of ours. */
static const kind *kind_of_file(const char *path) {
    nim_path start = nim_first_bytes(path);
    for (const kind *k = kinds; k < kinds + NIM_LENGTH(kinds); k++)
        if (strncmp(start.text, k->opening, strlen(k->opening)) == 0)
            return k;
    return NULL;
}

/* One slip, such as a wildcard after --csv, would otherwise cost a submission. */
static bool may_replace(const kind *wanted, const char *path) {
    const kind *found = kind_of_file(path);
    if (found)
        return found == wanted;
    return !nim_file_has_data(path) || strcasecmp(nim_path_extension(path), wanted->extension) == 0;
}

static bool is_shared(const cli_call *call, const char *path) {
    nim_words shared = {0};
    nim_words_split(&shared, cli_flag(call, "share") ? cli_value(call, "share") : "", ":");
    bool found = false;
    for (size_t i = 0; i < shared.count; i++)
        found |= nim_same_file(shared.items[i], path);
    nim_words_free(&shared);
    return found;
}

/* Neither need exist yet. */
static bool is_same_place(const char *a, const char *b) {
    return nim_same_file(a, b) || (strcmp(nim_path_name(a), nim_path_name(b)) == 0 &&
                                   nim_same_file(nim_path_parent(a).text, nim_path_parent(b).text));
}

static nim_status check(const cli_call *call, const nim_roster *roster, const kind *k,
                        const char *path, nim_error *error) {
    if (!path[0] || nim_is_folder(path))
        return NIM_REJECT(error, "--%s needs the name of a file, not '%.200s'", k->option, path);
    for (const kind *other = kinds; other < k; other++)
        if (path_for(call, other) && is_same_place(path, path_for(call, other)))
            return NIM_REJECT(error, "--%s and --%s need a file each", other->option, k->option);
    for (size_t i = 0; i < roster->count; i++)
        if (nim_entrant_owns(roster->entrants[i], path))
            return NIM_REJECT(error, "%.200s is among the files of %.60s: write elsewhere", path,
                              nim_entrant_name(roster->entrants[i]));
    if (is_shared(call, path))
        return NIM_REJECT(error, "%.200s is shared with the players: write elsewhere", path);
    if (k->extension && !may_replace(k, path))
        return NIM_REJECT(error,
                          "%.200s holds something else, and is left as it is: give --%s a new file",
                          path, k->option);
    bool is_new = access(path, F_OK) != 0;
    if ((is_new || k->extension) && access(is_new ? nim_path_parent(path).text : path, W_OK) != 0)
        return nim_file_error("write", path, error);
    return NIM_OK;
}

nim_status cli_check_destinations(const cli_call *call, const nim_roster *roster,
                                  nim_error *error) {
    for (const kind *k = kinds; k < kinds + NIM_LENGTH(kinds); k++)
        if (path_for(call, k))
            NIM_TRY(check(call, roster, k, path_for(call, k), error));
    return NIM_OK;
}

nim_status cli_write_destination(const cli_call *call, const char *option, const nim_text *text,
                                 nim_error *error) {
    const char *path = cli_value(call, option);
    const kind *found = kind_of_file(path);
    if (nim_file_has_data(path) && !(found && strcmp(found->option, option) == 0)) {
        nim_path other;
        NIM_TRY(nim_keep_aside(path, &other, error));
        cli_warn("%s held other data, which is kept in %s", path, other.text);
    }
    return nim_write_text(path, text, error);
}
