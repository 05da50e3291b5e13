/* nimsum tournament */
#include <inttypes.h>
#include <stdlib.h>

#include "arena/grading/grade_all.h"
#include "arena/tournament/run.h"
#include "base/error.h"
#include "base/parallel.h"
#include "cli/destinations.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/tournament/finished.h"

enum {
    USUAL_ROUNDS = 20,
    USUAL_MAX_TIMEOUTS = 20,
    REPORT_EXAM_SIZE = 2000,
};

typedef struct {
    const cli_call *call;
    uint64_t jobs;
    nim_store *store;
    cli_tournament t;
} hosting;

static nim_status read_options(hosting *h, nim_error *error) {
    nim_plan *plan = &h->t.plan;
    uint64_t rounds = USUAL_ROUNDS;
    plan->max_timeouts = USUAL_MAX_TIMEOUTS;
    NIM_TRY(cli_seed(h->call, &plan->seed, error));
    NIM_TRY(cli_number(h->call, "seed", 0, INT64_MAX, &plan->seed, error)); /* as JSON holds it */
    NIM_TRY(cli_number(h->call, "games", 1, NIM_MAX_ROUNDS, &rounds, error));
    NIM_TRY(cli_number(h->call, "jobs", 1, NIM_MAX_THREADS, &h->jobs, error));
    NIM_TRY(cli_number(h->call, "max-timeouts", 0, NIM_MAX_ROUNDS, &plan->max_timeouts, error));
    if (rounds % 2)
        cli_warn("each start is played from both seats, so each pairing gets %" PRIu64 " games",
                 ++rounds);
    plan->rounds = (uint32_t)rounds;
    NIM_TRY(cli_terms(h->call, &plan->terms, error));
    NIM_TRY(cli_limits(h->call, &plan->limits, error));
    NIM_TRY(cli_rules(h->call, &plan->rules, &h->t.exam_start, error));
    if (cli_flag(h->call, "start"))
        NIM_TRY(nim_position_parse(&h->t.exam_start, cli_value(h->call, "start"), error));
    return nim_solver_new(&h->t.solver, plan->rules, &plan->limits, error);
}

static nim_status gather_players(hosting *h, nim_error *error) {
    nim_plan *plan = &h->t.plan;
    NIM_TRY(cli_enrol_field(h->call, &plan->roster, error));
    if (plan->roster.count < 2)
        return NIM_REJECT(error, "a tournament needs at least two players, as in: nimsum "
                                 "tournament bot.py random");
    if (plan->roster.count > NIM_MAX_ENTRANTS)
        return NIM_REJECT(error, "a tournament has at most %d players, not %zu", NIM_MAX_ENTRANTS,
                          plan->roster.count);
    NIM_TRY(cli_check_destinations(h->call, &plan->roster, error));
    NIM_TRY(cli_prepare(&plan->roster, &plan->terms, error));
    for (size_t i = 0; i < plan->roster.count; i++)
        cli_show_build_errors(plan->roster.entrants[i]);
    return NIM_OK;
}

/* The database comes first: a run that goes on from it takes its seed, and so its starts. */
static nim_status take_up(hosting *h, nim_error *error) {
    cli_tournament *t = &h->t;
    nim_plan *plan = &t->plan;
    if (cli_flag(h->call, "db"))
        NIM_TRY(nim_store_open(&h->store, cli_value(h->call, "db"), error));
    if (h->store && !cli_flag(h->call, "seed"))
        NIM_TRY(nim_store_seed(h->store, &plan->seed, error));
    NIM_TRY(cli_flag(h->call, "start")
                ? nim_starts_fix(&plan->starts, t->solver, &t->exam_start, error)
                : nim_starts_mix(&plan->starts, t->solver, &t->exam_start, plan->rounds, plan->seed,
                                 error));
    NIM_TRY(nim_scores_start(&t->scores, plan->roster.count, error));
    t->scores.keeps_samples = cli_flag(h->call, "report");
    if (h->store)
        NIM_TRY(nim_store_resume(h->store, plan, &t->scores, error));
    if (t->scores.games > 0)
        cli_warn("resuming: %" PRIu64 " of %" PRIu64 " games are already in the database",
                 t->scores.games, nim_schedule_games(nim_plan_schedule(plan)));
    return NIM_OK;
}

static nim_status play(hosting *h, nim_error *error) {
    cli_tournament *t = &h->t;
    cli_catch_interrupt();
    nim_status status = nim_run_tournament(&t->plan, (unsigned)h->jobs, &t->plan.limits.progress,
                                           &t->scores, h->store, error);
    if (h->store && (status == NIM_CANCELLED || status == NIM_SYSTEM))
        nim_error_suffix(error, "; the same command goes on from the last saved game");
    cli_clear_progress();
    NIM_TRY(status);
    return nim_standings(&t->scores, &t->standings, error);
}

static nim_status make_page(hosting *h, nim_text *html, nim_error *error) {
    cli_tournament *t = &h->t;
    NIM_TRY(
        nim_exam_set(&t->exam, t->solver, &t->exam_start, REPORT_EXAM_SIZE, t->plan.seed, error));
    NIM_TRY(nim_grade_all(&t->plan.roster, &t->exam, t->solver, &t->plan.limits, (unsigned)h->jobs,
                          &t->grades, error));
    return cli_tournament_page(t, html, error);
}

static nim_status write_page(hosting *h, nim_error *error) {
    nim_text html = {0};
    nim_status status = make_page(h, &html, error);
    if (status == NIM_OK)
        status = cli_write_destination(h->call, "report", &html, error);
    nim_text_free(&html);
    return status;
}

static nim_status write_csv(const hosting *h, nim_error *error) {
    nim_text csv = {0};
    cli_standings_in_csv(&h->t, &csv);
    nim_status status = cli_write_destination(h->call, "csv", &csv, error);
    nim_text_free(&csv);
    return status;
}

static nim_status print(const hosting *h, nim_error *error) {
    if (cli_flag(h->call, "json"))
        return cli_print_json(cli_standings_in_json(&h->t), error);
    nim_text text = {0};
    cli_standings_in_words(&h->t, &text);
    return cli_print_and_free(&text, error);
}

/* Files come first, since standard output may be closed. One failure does not cost the rest. */
static nim_status publish(hosting *h, nim_error *error) {
    nim_status written = cli_flag(h->call, "csv") ? write_csv(h, error) : NIM_OK;
    nim_error why;
    nim_status drawn = cli_flag(h->call, "report") ? write_page(h, &why) : NIM_OK;
    if (drawn != NIM_OK && written != NIM_OK)
        cli_warn("%s", error->message);
    if (drawn != NIM_OK)
        written = NIM_FAIL(error, drawn, "%s", why.message);
    NIM_TRY(print(h, error));
    return written;
}

static nim_status host(hosting *h, nim_error *error) {
    NIM_TRY(read_options(h, error));
    NIM_TRY(gather_players(h, error));
    NIM_TRY(take_up(h, error));
    NIM_TRY(play(h, error));
    return publish(h, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    hosting h = {.call = call, .jobs = cli_processors()};
    nim_status status = host(&h, error);
    nim_store_close(h.store);
    nim_grades_free(h.t.grades, h.t.plan.roster.count);
    nim_exam_free(&h.t.exam);
    nim_position_free(&h.t.exam_start);
    nim_solver_free(h.t.solver);
    free(h.t.standings);
    nim_scores_free(&h.t.scores);
    nim_starts_free(&h.t.plan.starts);
    nim_roster_free(&h.t.plan.roster);
    nim_rules_free(h.t.plan.rules);
    return status;
}

static const cli_option options[] = {
    {"games", "N", "games for each pairing, half from each seat (default 20)"},
    {"start", "PILES", "start every game here, and not from a mix of won and lost positions"},
    {"seed", "N", "the same seed gives the same results"},
    {"jobs", "N", "play N games at once (default: one for each processor)"},
    {"max-timeouts", "N", "retire a program after N timeouts (default 20; 0 never retires one)"},
    {"db", "FILE", "keep every game in this SQLite file, and go on from those that it has"},
    {"csv", "FILE", "write the standings for a spreadsheet"},
    {"report", "FILE", "write an HTML page: standings, cross table, counterexamples and games"},
    {0},
};

const cli_command cli_tournament_command = {
    .name = "tournament",
    .operands = "PLAYER...|FOLDER",
    .summary = "Play a round robin, and rate the players",
    .details = "Every pairing plays the same starts, each from both seats. A PLAYER is a built-in "
               "strategy, a source file, any other program, or cmd:COMMAND, and may enter twice. A "
               "crash, a timeout or an illegal move forfeits that game.",
    .example = "nimsum tournament submissions/ perfect --db class.db --report class.html",
    .tables = {options, cli_rule_options, cli_player_options, cli_limit_options},
    .run = run,
};
