/* Preparing entrants: compiling, and the command that starts each. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arena/process/process.h"
#include "arena/process/sandbox.h"
#include "arena/roster/dossier.h"
#include "arena/roster/language.h"
#include "base/error.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "system/file.h"

enum {
    COMPILE_SECONDS = 30,
    COMPILE_MEGABYTES = 1024,
};

typedef struct nim_workshop {
    nim_words shared;
    nim_path folder;     /* for compiled bots; empty until one needs it */
    nim_process janitor; /* removes the folder at the end of its input, so even after kill -9 */
} workshop;

static nim_status open_folder(workshop *shop, nim_error *error) {
    const char *temporary = getenv("TMPDIR");
    temporary = temporary && *temporary ? temporary : "/tmp";
    nim_path folder = nim_path_absolute(nim_path_of("%s/nimsum-XXXXXX", temporary).text);
    if (!mkdtemp(folder.text))
        return nim_file_error("make a folder in", temporary, error);
    chmod(folder.text, 0711); /* with --user, each bot's own folder in it is that user's */
    shop->folder = folder;
    char *command[] = {"/bin/sh", "-c", "read -r line; exec rm -rf \"$0\"", folder.text, NULL};
    char *environment[] = {"PATH=/usr/bin:/bin", NULL};
    nim_launch launch = {command, environment, UINT64_C(1) << 30, .grace_ms = 10000};
    return nim_process_start(&shop->janitor, &launch, error);
}

void nim_workshop_free(workshop *shop) {
    if (!shop)
        return;
    nim_obituary end;
    if (shop->janitor.warden)
        nim_process_stop(&shop->janitor, false, &end);
    nim_words_free(&shop->shared);
    free(shop);
}

/* Begins a command for the entrant or its compiler. `extra` is one more file to show, or NULL. */
static void begin_command(nim_words *command, const workshop *shop, const nim_entrant *entrant,
                          nim_view view, const char *extra) {
    if (!entrant->terms.sandbox)
        return;
    nim_words files = {0};
    nim_words_extend(&files, &shop->shared);
    nim_words_extend(&files, &entrant->files);
    if (extra)
        nim_words_add(&files, extra);
    view.files = &files;
    view.hidden = entrant->among.data;
    nim_sandbox_add(command, &view);
    nim_words_free(&files);
}

static void add_source(nim_words *command, const char *path) {
    nim_words_printf(command, "%s%s", strchr("-@", path[0]) ? "./" : "", path);
}

static void note_failure(nim_entrant *entrant, const nim_obituary *end, uint64_t memory_bytes) {
    if (end->fate == NIM_EXITED)
        nim_error_set(&entrant->problem, "it does not compile");
    else if (end->fate == NIM_STOPPED)
        nim_error_set(&entrant->problem, "it does not compile within %d seconds", COMPILE_SECONDS);
    else
        nim_error_set(&entrant->problem, "it does not compile: the compiler %.200s",
                      nim_describe_fate(end, memory_bytes).message);
}

static nim_status compile(const workshop *shop, nim_entrant *entrant, const char *program,
                          nim_error *error) {
    unsigned user = entrant->terms.user;
    nim_path bench = nim_path_parent(program);
    if (mkdir(bench.text, 0700) != 0 || (user && chown(bench.text, user, user) != 0))
        return nim_file_error("make", bench.text, error);
    uint64_t memory_bytes = (uint64_t)COMPILE_MEGABYTES << 20;
    nim_words command = {0}, environment = {0};
    begin_command(&command, shop, entrant, (nim_view){entrant->tool, .writable = bench.text}, NULL);
    nim_words_add(&command, entrant->tool->path.text);
    nim_words_split(&command, nim_language_of(entrant->spec)->flags, " ");
    add_source(&command, entrant->spec);
    for (size_t i = 0; i < entrant->helpers.count; i++)
        add_source(&command, entrant->helpers.items[i]);
    nim_words_split(&command, "-lm -o", " ");
    nim_words_add(&command, program);
    nim_add_environment(&environment, entrant->tool, entrant->terms.sandbox, memory_bytes);

    nim_launch launch = {command.items,
                         environment.items,
                         memory_bytes,
                         .one_stream = true,
                         .cancelled = entrant->terms.cancelled,
                         .user = user};
    nim_obituary end;
    nim_status status =
        command.failed || environment.failed || entrant->helpers.failed
            ? NIM_OUT_OF_MEMORY(error)
            : nim_process_run(&launch, COMPILE_SECONDS, &entrant->build_log, &end, error);
    if (status == NIM_OK && !nim_ended_well(&end))
        note_failure(entrant, &end, memory_bytes);
    nim_words_free(&command);
    nim_words_free(&environment);
    return status;
}

static bool needs_compiling(const nim_entrant *entrant) {
    return nim_entrant_is_program(entrant) && !nim_entrant_problem(entrant) &&
           entrant->command.count == 0;
}

static nim_status finish(const workshop *shop, nim_entrant *entrant, size_t number,
                         nim_error *error) {
    entrant->fingerprint = nim_take_fingerprint(entrant);
    if (!nim_entrant_is_program(entrant))
        return NIM_OK;
    nim_path program = nim_path_of("%s/%zu/bot", shop->folder.text, number);
    bool compiled = needs_compiling(entrant);
    if (compiled) {
        NIM_TRY(compile(shop, entrant, program.text, error));
        nim_words_add(&entrant->command, program.text);
    }
    if (nim_entrant_problem(entrant))
        return NIM_OK;
    nim_words whole = {0};
    begin_command(&whole, shop, entrant, (nim_view){entrant->tool, .home = entrant->home.data},
                  compiled ? program.text : NULL);
    nim_words_extend(&whole, &entrant->command);
    nim_words_free(&entrant->command);
    entrant->command = whole;
    nim_add_environment(&entrant->environment, entrant->tool, entrant->terms.sandbox,
                        entrant->terms.memory_bytes);
    return whole.failed || entrant->environment.failed ? NIM_OUT_OF_MEMORY(error) : NIM_OK;
}

/* Bubblewrap reaches each file from the root. */
static void add_paths(nim_words *command, const nim_words *paths, bool sandbox) {
    for (size_t i = 0; i < paths->count; i++)
        nim_words_add(command, sandbox ? nim_path_absolute(paths->items[i]).text : paths->items[i]);
}

/* No student should score 0 among the rest for what the teacher's machine lacks. */
static nim_status check_languages(const nim_roster *roster, nim_error *error) {
    for (size_t i = 0; roster->count > 1 && i < roster->count; i++) {
        const nim_entrant *entrant = roster->entrants[i];
        if (entrant->tool && !entrant->tool->path.text[0] && nim_language_of(entrant->spec))
            return NIM_FAIL(error, NIM_SYSTEM,
                            "%.200s needs %.100s: install that, or leave this player out",
                            entrant->spec, entrant->tool->name.text);
    }
    return NIM_OK;
}

/* Nor for an interpreter, such as root's own Python, that is out of another user's reach. */
static nim_status check_reach(const nim_roster *roster, const nim_terms *terms, nim_error *error) {
    nim_words command = {0};
    nim_words_split(&command, "/bin/sh -c", " ");
    nim_words_add(&command, "for f; do [ -r \"$f\" ] || { printf %s \"$f\"; exit; }; done");
    nim_words_add(&command, "sh");
    for (const nim_tool *tool = roster->tools; tool; tool = tool->next)
        if (tool->path.text[0])
            nim_words_add(&command, tool->path.text);
    add_paths(&command, &roster->workshop->shared, terms->sandbox);
    for (size_t i = 0; i < roster->count; i++)
        add_paths(&command, &roster->entrants[i]->files, terms->sandbox);
    char *environment[] = {NULL};
    nim_launch launch = {command.items, environment, UINT64_C(1) << 30, .user = terms->user};
    nim_text unreadable = {0};
    nim_obituary end;
    nim_status status = command.failed
                            ? NIM_OUT_OF_MEMORY(error)
                            : nim_process_run(&launch, COMPILE_SECONDS, &unreadable, &end, error);
    if (status == NIM_OK && unreadable.length)
        status = NIM_FAIL(error, NIM_SYSTEM, "the user that --user names cannot read %.250s",
                          unreadable.data);
    nim_text_free(&unreadable);
    nim_words_free(&command);
    return status;
}

typedef struct {
    const nim_roster *roster;
    const nim_progress *progress;
    atomic_size_t next;
    atomic_bool failed;
    nim_status status; /* these two belong to whoever set `failed` */
    nim_error error;
} shift;

static void work(void *context, unsigned worker) {
    shift *s = context;
    const nim_roster *roster = s->roster;
    for (size_t i; !s->failed && (i = s->next++) < roster->count;) {
        nim_error error;
        nim_status status = finish(roster->workshop, roster->entrants[i], i, &error);
        if (status == NIM_OK && worker == 0 && s->progress)
            status = nim_report(s->progress, "players ready", i + 1, roster->count, &error);
        if (status != NIM_OK && !atomic_exchange(&s->failed, true)) {
            s->status = status;
            s->error = error;
        }
    }
}

nim_status nim_roster_prepare(nim_roster *roster, const nim_terms *terms, unsigned jobs,
                              const nim_progress *progress, nim_error *error) {
    NIM_TRY(nim_roster_name_apart(roster, error));
    NIM_TRY(check_languages(roster, error));
    workshop *shop = roster->workshop = calloc(1, sizeof *shop);
    if (!shop)
        return NIM_OUT_OF_MEMORY(error);
    nim_words_split(&shop->shared, terms->shared ? terms->shared : "", ":");
    for (size_t i = 0; i < shop->shared.count; i++)
        if (!nim_is_file(shop->shared.items[i]) && !nim_is_folder(shop->shared.items[i]))
            return nim_file_error("share", shop->shared.items[i], error);
    if (terms->user)
        NIM_TRY(check_reach(roster, terms, error));

    for (size_t i = 0; i < roster->count; i++) {
        nim_entrant *entrant = roster->entrants[i];
        entrant->terms = *terms;
        if (needs_compiling(entrant) && !shop->folder.text[0])
            NIM_TRY(open_folder(shop, error));
    }
    shift s = {.roster = roster, .progress = progress};
    nim_run_parallel(shop->folder.text[0] && roster->count > 1 ? jobs : 1, work, &s);
    return s.failed ? NIM_FAIL(error, s.status, "%s", s.error.message) : NIM_OK;
}
