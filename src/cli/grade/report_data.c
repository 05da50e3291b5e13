/* A grade for a program to read: JSON, a row of a gradebook, and Gradescope's results. */
#include <inttypes.h>
#include <math.h>

#include "base/array.h"
#include "cli/csv.h"
#include "cli/grade/report.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/show.h"

double cli_report_points(const cli_report *report) {
    double hundredths = 100 * report->points * nim_grade_score(report->grade, report->exam);
    return floor(hundredths + 1e-6) / 100;
}

static json_t *plain_or_null(const nim_text *text) {
    return text->length ? cli_json_plain(text->data) : json_null();
}

static json_t *lines_of(const char *log) {
    nim_text text = {0};
    cli_add_log(&text, log, "");
    return cli_json_text(&text);
}

static json_t *counterexample_in_json(const nim_counterexample *example) {
    if (example->position.count == 0)
        return json_null();
    return json_pack("{s:o, s:o, s:o, s:b, s:o}", "position", cli_json_position(&example->position),
                     "move", plain_or_null(&example->move), "winning_moves",
                     cli_json_moves(&example->answer.winning_moves), "more_moves",
                     example->answer.more_moves, "why", plain_or_null(&example->why));
}

static json_t *real_or_null(bool known, double number) {
    return known ? json_real(number) : json_null();
}

static json_t *count(uint64_t number) {
    return json_integer((json_int_t)number);
}

static double mean_ms(const nim_grade *grade) {
    return 1000 * grade->seconds / (double)grade->timed_moves;
}

json_t *cli_report_in_json(const cli_report *report) {
    const nim_grade *grade = report->grade;
    const nim_exam *exam = report->exam;
    const char *verdict = nim_grade_verdict(grade);
    nim_text summary = {0};
    nim_grade_summary(grade, exam, &summary);
    json_t *causes = json_array();
    for (nim_cause cause = 0; cause < NIM_CAUSES; cause++)
        if (grade->causes[cause])
            causes = cli_json_append(causes, json_string(nim_cause_name(cause)));
    const struct {
        const char *key;
        json_t *value;
    } fields[] = {
        {"name", cli_json_plain(report->name)},
        {"rules", cli_json_rules(report->rules)},
        {"verdict", verdict ? json_string(verdict) : json_null()},
        {"summary", summary.failed ? NULL : plain_or_null(&summary)},
        {"score", real_or_null(verdict, cli_report_points(report))},
        {"sampled", json_boolean(exam->sampled)},
        {"seed", count(exam->seed)},
        {"positions", count(exam->count)},
        {"winning_positions", count(exam->winning)},
        {"unknown_positions", count(exam->unknown + grade->unjudged)},
        {"asked", count(grade->asked)},
        {"blunders", count(grade->blunders)},
        {"forfeits", count(grade->forfeits)},
        {"counterexample", counterexample_in_json(&grade->counterexample)},
        {"causes", causes},
        {"defences", count(grade->defences)},
        {"longest_defences", count(grade->longest_defences)},
        {"mean_ms", real_or_null(grade->timed_moves, mean_ms(grade))},
        {"max_ms", real_or_null(grade->timed_moves, 1000 * grade->slowest_seconds)},
        {"reason", plain_or_null(&grade->reason)},
        {"log", lines_of(nim_text_string(&grade->log))},
    };
    nim_text_free(&summary);
    json_t *object = json_object();
    int failures = 0;
    for (size_t i = 0; i < NIM_LENGTH(fields); i++)
        failures |= json_object_set_new(object, fields[i].key, fields[i].value);
    if (!failures)
        return object;
    json_decref(object);
    return NULL;
}

/* Moves `cell` to the end of the row. */
static void add_cell(nim_text *cell, nim_text *csv) {
    cli_csv_text(csv, nim_text_string(cell));
    csv->failed |= cell->failed;
    nim_text_free(cell);
}

static void add_real(bool known, int decimals, double number, nim_text *csv) {
    if (known)
        cli_csv_number(csv, "%.*f", decimals, number);
    else
        cli_csv_text(csv, "");
}

void cli_report_in_csv(const cli_report *report, nim_text *csv) {
    const nim_grade *grade = report->grade;
    const nim_exam *exam = report->exam;
    nim_text cell = {0};
    cli_csv_text(csv, report->name);
    cli_csv_text(csv, nim_grade_qualified_verdict(grade, exam));
    add_real(nim_grade_verdict(grade), 2, cli_report_points(report), csv);
    cli_csv_number(csv, "%zu,%zu,%" PRIu64 ",%" PRIu64, exam->count, exam->winning, grade->blunders,
                   grade->forfeits);
    add_real(grade->timed_moves, 3, mean_ms(grade), csv);
    if (grade->counterexample.position.count) {
        nim_text_add(&cell, "["); /* a spreadsheet could take a bare 1 2 3 for a date */
        cli_show_piles(&grade->counterexample.position, &cell);
        nim_text_add(&cell, "]");
    }
    add_cell(&cell, csv);
    for (nim_cause cause = 0; cause < NIM_CAUSES; cause++)
        if (grade->causes[cause])
            nim_text_printf(&cell, "%s%s", cell.length ? " " : "", nim_cause_name(cause));
    add_cell(&cell, csv);
    cli_csv_text(csv, nim_text_string(&grade->reason));
    nim_rules_format(report->rules, &cell);
    add_cell(&cell, csv);
    cli_csv_end_row(csv);
}

/* The format is at https://gradescope-autograders.readthedocs.io/en/latest/specs/. Whatever quotes
 * the student goes in a test's output, as "text", which Gradescope does not read as HTML. */
static json_t *results(double score, double points, bool passed, json_t *output) {
    return json_pack("{s:f, s:[{s:s, s:f, s:f, s:s, s:o, s:s}]}", "score", score, "tests", "name",
                     "The strategy against the solver", "score", score, "max_score", points,
                     "status", passed ? "passed" : "failed", "output", output, "output_format",
                     "text");
}

json_t *cli_report_for_gradescope(const cli_report *report) {
    nim_text text = {0};
    cli_report_exam(report, &text);
    cli_report_in_words(report, false, &text);
    return results(cli_report_points(report), report->points,
                   nim_grade_verdict(report->grade) && !nim_grade_is_flawed(report->grade),
                   cli_json_text(&text));
}

json_t *cli_refusal_for_gradescope(const char *reason, double points) {
    return results(0, points, false, cli_json_plain(reason));
}
