#include "cli/players.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "arena/process/sandbox.h"
#include "base/error.h"
#include "base/span.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/setup.h"

enum {
    DAY_MS = 86400000,
    MAX_WARNINGS = 20,
    MAX_NAME_WIDTH = 48, /* a course platform's folders have names nearly as long */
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

nim_status cli_enrol(const char *const *operands, size_t count, nim_roster *roster,
                     nim_error *error) {
    nim_status status = NIM_OK;
    for (size_t i = 0; i < count && status == NIM_OK; i++)
        status = nim_roster_add(roster, operands[i], error);
    warn_of_passed_over(roster);
    return status;
}

nim_status cli_enrol_field(const cli_call *call, nim_roster *roster, nim_error *error) {
    NIM_TRY(cli_enrol((const char *const *)call->operands, call->operand_count, roster, error));
    for (size_t i = 0; i < roster->count; i++)
        if (nim_entrant_is_person(roster->entrants[i]))
            return NIM_REJECT(error, "a person can take part only in 'nimsum play'");
    return NIM_OK;
}

nim_status cli_prepare(nim_roster *roster, const nim_terms *terms, nim_error *error) {
    nim_terms settled = *terms;
    NIM_TRY(settle_sandbox(roster, &settled, error));
    nim_progress progress = cli_progress();
    nim_status status = nim_roster_prepare(roster, &settled, cli_processors(), &progress, error);
    cli_clear_progress();
    return status;
}

void cli_show_build_errors(const nim_entrant *entrant) {
    if (!nim_entrant_problem(entrant) || !*nim_entrant_build_log(entrant))
        return;
    nim_text log = {0};
    nim_text_add(&log, "Compiling ");
    cli_add_plain(&log, nim_entrant_name(entrant));
    nim_text_add(&log, ":\n");
    cli_add_log(&log, nim_entrant_build_log(entrant), "  ");
    fputs(nim_text_string(&log), stderr);
    nim_text_free(&log);
}

size_t cli_name_column(const nim_roster *roster) {
    size_t width = strlen("Player");
    for (size_t i = 0; i < roster->count; i++) {
        size_t length = strlen(nim_entrant_name(roster->entrants[i]));
        width = length > width && length <= MAX_NAME_WIDTH ? length : width;
    }
    return width;
}

void cli_add_name(nim_text *text, const char *name, size_t column) {
    size_t start = text->length, width = 0;
    cli_add_plain(text, name);
    for (size_t i = start; i < text->length; i++)
        width += (text->data[i] & 0xC0) != 0x80; /* characters, not bytes */
    nim_text_printf(text, "%*s", width < column ? (int)(column - width) : 0, "");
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
