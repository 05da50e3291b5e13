#include "cli/players.h"

#include <pwd.h>
#include <unistd.h>

#include "arena/process/sandbox.h"
#include "arena/roster/language.h"
#include "base/error.h"
#include "base/span.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "system/file.h"

enum {
    DAY_MS = 86400000,
    MAX_WARNINGS = 20,
};

const cli_option cli_player_options[] = {
    {"move-time", "MS", "how long a program may take for a move (default 1000)"},
    {"start-time", "MS", "how long it may take to start (default 10000)"},
    {"bot-memory", "MB", "how much memory it may use (default 512)"},
    {"share", "PATHS", "files or folders that every program may read, joined by ':'"},
    {"user", "NAME", "for root: run programs as this user, such as nobody"},
    {"no-sandbox", NULL, "let programs reach your files and the network"},
    {0},
};

static nim_status find_user(const char *name, unsigned *id, nim_error *error) {
    if (!name)
        return NIM_OK;
    const struct passwd *user = getpwnam(name);
    if (!user)
        return NIM_REJECT(error, "there is no user '%.100s'", name);
    if (geteuid() != 0)
        return NIM_REJECT(error, "only root can run programs as another user");
    *id = user->pw_uid;
    return NIM_OK;
}

nim_status cli_terms(const cli_call *call, nim_terms *terms, nim_error *error) {
    *terms = nim_default_terms();
    uint64_t megabytes = terms->memory_bytes >> 20;
    NIM_TRY(cli_number(call, "move-time", 1, DAY_MS, &terms->move_ms, error));
    NIM_TRY(cli_number(call, "start-time", 1, DAY_MS, &terms->start_ms, error));
    NIM_TRY(cli_number(call, "bot-memory", 16, 1000000, &megabytes, error));
    terms->memory_bytes = megabytes << 20;
    terms->shared = cli_value(call, "share");
    terms->sandbox = !cli_flag(call, "no-sandbox");
    terms->cancelled = cli_interrupted;
    return find_user(cli_value(call, "user"), &terms->user, error);
}

static void warn_of_passed_over(const nim_roster *roster) {
    nim_text line = {0};
    size_t count = 0;
    for (nim_span rest = nim_span_of(nim_text_string(&roster->passed_over));
         !nim_span_empty(rest);) {
        nim_span note = nim_span_cut(&rest, "\n");
        nim_text_clear(&line);
        cli_add_plain(&line, nim_path_of("%.*s", (int)nim_span_length(note), note.start).text);
        if (++count <= MAX_WARNINGS)
            cli_warn("passed over %s", nim_text_string(&line));
    }
    if (count > MAX_WARNINGS)
        cli_warn("passed over %zu more", count - MAX_WARNINGS);
    nim_text_free(&line);
}

static nim_status settle_sandbox(const nim_roster *roster, nim_terms *terms, nim_error *error) {
    size_t programs = nim_roster_count_programs(roster);
    nim_error why;
    if (programs == 0 || !terms->sandbox || nim_sandbox_check(terms->user, &why) == NIM_OK)
        return NIM_OK;
    if (programs > 1)
        return NIM_REJECT(error,
                          "no sandbox can start here (%.150s). Without one, each of these %zu "
                          "programs could read and change your files and the others'. If you "
                          "trust them all, add --no-sandbox",
                          why.message, programs);
    cli_warn("no sandbox can start here (%s), so the program runs without one", why.message);
    terms->sandbox = false;
    return NIM_OK;
}

nim_status cli_roster(const nim_terms *terms, const char *const *operands, size_t count,
                      nim_roster *roster, nim_error *error) {
    nim_status status = NIM_OK;
    for (size_t i = 0; i < count && status == NIM_OK; i++)
        status = nim_roster_add(roster, operands[i], error);
    warn_of_passed_over(roster);
    NIM_TRY(status);
    nim_terms settled = *terms;
    NIM_TRY(settle_sandbox(roster, &settled, error));
    nim_progress progress = cli_progress();
    status = nim_roster_prepare(roster, &settled, cli_processors(), &progress, error);
    cli_clear_progress();
    return status;
}

nim_status cli_check_no_person(const nim_roster *roster, nim_error *error) {
    for (size_t i = 0; i < roster->count; i++) {
        const nim_entrant *entrant = roster->entrants[i];
        const nim_strategy *strategy = nim_strategy_find(nim_entrant_name(entrant));
        if (!nim_entrant_is_program(entrant) && strategy && strategy->is_person)
            return NIM_REJECT(error, "a person can take part only in 'nimsum play'");
    }
    return NIM_OK;
}

nim_status cli_check_output(const nim_roster *roster, const char *path, nim_error *error) {
    for (size_t i = 0; path && i < roster->count; i++)
        if (nim_entrant_owns(roster->entrants[i], path))
            return NIM_REJECT(error, "%.200s is a player's own file: write to another", path);
    if (path && nim_language_of(path) && nim_file_has_data(path))
        return NIM_REJECT(error, "%.200s is a program's source: write to another file", path);
    return NIM_OK;
}

void cli_add_log(nim_text *text, const char *log, const char *margin) {
    nim_text line = {0};
    for (nim_span rest = nim_span_of(log); !nim_span_empty(rest);) {
        nim_span span = nim_span_cut(&rest, "\n");
        span.end -= !nim_span_empty(span) && span.end[-1] == '\r';
        nim_text_clear(&line);
        nim_text_add_bytes(&line, span.start, nim_span_length(span));
        nim_text_add(text, margin);
        cli_add_plain(text, nim_text_string(&line));
        nim_text_add(text, "\n");
    }
    nim_text_free(&line);
}
