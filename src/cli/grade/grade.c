/* nimsum grade */
#include "arena/grading/grade_all.h"
#include "base/error.h"
#include "base/parallel.h"
#include "cli/destinations.h"
#include "cli/grade/report.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/show.h"

enum {
    MAX_EXAM_SIZE = 4000000,
    MAX_IN_FULL = 1, /* more players than this get a line each */
};

typedef struct {
    cli_call *call;
    uint64_t points, jobs;
    nim_rules *rules;
    nim_position start;
    nim_limits limits;
    nim_solver *solver;
    nim_roster roster;
    nim_exam exam;
    nim_grade *grades; /* one for each entrant */
    nim_text out;
} marking;

static nim_status set_exam(marking *m, nim_error *error) {
    const char *start = cli_value(m->call, "start");
    uint64_t most = NIM_USUAL_EXAM_SIZE, seed = 1;
    NIM_TRY(cli_number(m->call, "positions", 1, MAX_EXAM_SIZE, &most, error));
    NIM_TRY(cli_number(m->call, "seed", 0, INT64_MAX, &seed, error));
    NIM_TRY(cli_rules(m->call, &m->rules, &m->start, error));
    if (start)
        NIM_TRY(nim_position_parse(&m->start, start, error));
    NIM_TRY(cli_limits(m->call, &m->limits, error));
    NIM_TRY(nim_solver_new(&m->solver, m->rules, &m->limits, error));
    NIM_TRY(nim_exam_set(&m->exam, m->solver, &m->start, (size_t)most, seed, error));
    if (m->exam.count == 0)
        return NIM_REJECT(error, "there is nothing to grade: no move can be made from the start");
    return NIM_OK;
}

static nim_status gather(marking *m, nim_error *error) {
    nim_terms terms;
    NIM_TRY(cli_terms(m->call, &terms, error));
    NIM_TRY(cli_enrol_field(m->call, &m->roster, error));
    if (cli_flag(m->call, "gradescope") && m->roster.count > 1)
        return NIM_REJECT(error, "Gradescope takes one player, but there are %zu: %.60s, %.60s%s",
                          m->roster.count, nim_entrant_name(m->roster.entrants[0]),
                          nim_entrant_name(m->roster.entrants[1]),
                          m->roster.count > 2 ? " and more" : "");
    NIM_TRY(cli_check_destinations(m->call, &m->roster, error));
    return cli_prepare(&m->roster, &terms, error);
}

static nim_status grade_all(marking *m, nim_error *error) {
    cli_catch_interrupt();
    NIM_TRY(nim_grade_all(&m->roster, &m->exam, m->solver, &m->limits, (unsigned)m->jobs,
                          &m->grades, error));
    for (size_t i = 0; i < m->roster.count; i++) {
        if (nim_grade_is_flawed(&m->grades[i]))
            m->call->exit = CLI_FLAWED;
        else if (!nim_grade_verdict(&m->grades[i]) && m->call->exit == CLI_DONE)
            m->call->exit = CLI_NO_ANSWER;
    }
    return NIM_OK;
}

static cli_report report_on(const marking *m, size_t index) {
    return (cli_report){m->rules,          &m->start,
                        &m->exam,          nim_entrant_name(m->roster.entrants[index]),
                        &m->grades[index], (double)m->points};
}

static void add_table(marking *m) {
    size_t width = cli_name_column(&m->roster);
    nim_text_printf(&m->out, "\n%s%-*s   Score  Verdict%s\n", cli_in(CLI_BOLD), (int)width,
                    "Player", cli_in(CLI_PLAIN));
    for (size_t i = 0; i < m->roster.count; i++) {
        cli_report report = report_on(m, i);
        cli_report_in_a_line(&report, width, &m->out);
    }
}

static nim_status add_lesson(marking *m, const nim_position *position, nim_error *error) {
    if (position->count == 0 || !cli_flag(m->call, "explain"))
        return NIM_OK;
    nim_explanation explanation = {0};
    nim_status status = nim_explain(m->solver, position, &explanation, error);
    nim_text_add(&m->out, "\nHow to work out the counterexample:\n");
    cli_show_explanation(&explanation, &m->out);
    nim_explanation_free(&explanation);
    return status;
}

static nim_status print(marking *m, nim_error *error) {
    bool json = cli_flag(m->call, "json");
    cli_report first = report_on(m, 0);
    if (!json)
        cli_report_exam(&first, &m->out);
    for (size_t i = 0; i < m->roster.count; i++) {
        cli_report report = report_on(m, i);
        if (json) {
            NIM_TRY(cli_print_json(cli_report_in_json(&report), error));
        } else if (m->roster.count <= MAX_IN_FULL || cli_flag(m->call, "explain")) {
            cli_report_in_words(&report, true, &m->out);
            NIM_TRY(add_lesson(m, &report.grade->counterexample.position, error));
        }
    }
    if (!json && m->roster.count > MAX_IN_FULL) {
        add_table(m);
        if (m->call->exit == CLI_FLAWED && !cli_flag(m->call, "explain"))
            nim_text_add(&m->out, "\nFor each player's full report, add --explain.\n");
    }
    return cli_print(&m->out, error);
}

static nim_status write_gradebook(const marking *m, nim_error *error) {
    nim_text csv = {0};
    nim_text_add(&csv, CLI_GRADEBOOK_HEADING);
    for (size_t i = 0; i < m->roster.count; i++) {
        cli_report report = report_on(m, i);
        cli_report_in_csv(&report, &csv);
    }
    nim_status status = cli_write_destination(m->call, "csv", &csv, error);
    nim_text_free(&csv);
    return status;
}

static nim_status write_results(const marking *m, json_t *value, nim_error *error) {
    nim_text text = {0};
    cli_add_json(&text, value, 0);
    nim_text_add(&text, "\n");
    nim_status status = cli_write_destination(m->call, "gradescope", &text, error);
    nim_text_free(&text);
    return status;
}

/* Files come first, since standard output may be closed. One failure does not cost the rest. */
static nim_status publish(marking *m, nim_error *error) {
    cli_report first = report_on(m, 0);
    nim_status written = cli_flag(m->call, "csv") ? write_gradebook(m, error) : NIM_OK;
    if (cli_flag(m->call, "gradescope") &&
        write_results(m, cli_report_for_gradescope(&first), error) != NIM_OK)
        written = NIM_SYSTEM;
    NIM_TRY(print(m, error));
    return written;
}

static nim_status grade(marking *m, nim_error *error) {
    if (m->call->operand_count == 0)
        return NIM_REJECT(error, "name a player or a folder, as in: nimsum grade bot.py");
    NIM_TRY(cli_number(m->call, "points", 1, 1000000, &m->points, error));
    NIM_TRY(cli_number(m->call, "jobs", 1, NIM_MAX_THREADS, &m->jobs, error));
    NIM_TRY(set_exam(m, error));
    nim_status status = gather(m, error);
    /* A student who uploads the wrong thing should read why, and not that the autograder broke. */
    if (status == NIM_BAD_INPUT && cli_flag(m->call, "gradescope") &&
        cli_check_destinations(m->call, &m->roster, NULL) == NIM_OK)
        write_results(m, cli_refusal_for_gradescope(error->message, (double)m->points), NULL);
    NIM_TRY(status);
    NIM_TRY(grade_all(m, error));
    return publish(m, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    marking m = {.call = call, .points = 100, .jobs = cli_processors()};
    nim_status status = grade(&m, error);
    nim_grades_free(m.grades, m.roster.count);
    nim_text_free(&m.out);
    nim_exam_free(&m.exam);
    nim_roster_free(&m.roster);
    nim_solver_free(m.solver);
    nim_position_free(&m.start);
    nim_rules_free(m.rules);
    return status;
}

static const cli_option options[] = {
    {"start", "PILES", "grade the positions that can arise from these piles"},
    {"positions", "N", "if there are more than N, grade a sample of N (default 20000)"},
    {"seed", "N", "for the sample and the players' chances (default 1)"},
    {"explain", NULL, "report on each player in full, and work out its counterexample"},
    {"csv", "FILE", "write a gradebook"},
    {"gradescope", "FILE", "write Gradescope's results.json, for one player"},
    {"points", "N", "the score of a perfect strategy (default 100)"},
    {"jobs", "N", "grade N players at once (default: one for each processor)"},
    {0},
};

const cli_command cli_grade_command = {
    .name = "grade",
    .operands = "PLAYER...|FOLDER",
    .summary = "Check a strategy, or a whole class, against the solver",
    .details = "Asks for a move in every position that can arise, and shows the smallest in which "
               "the strategy goes wrong. A PLAYER is a built-in strategy, a .c, .cpp, .py, .js or "
               ".java file, any other program, or cmd:COMMAND. The exit status is 1 if any is "
               "flawed.",
    .example = "nimsum grade submissions/ --csv grades.csv",
    .tables = {options, cli_rule_options, cli_player_options, cli_limit_options},
    .run = run,
};
