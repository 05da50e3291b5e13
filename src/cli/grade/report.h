/* A grade, as each of its readers wants it. */
#ifndef NIM_CLI_GRADE_REPORT_H
#define NIM_CLI_GRADE_REPORT_H

#include <jansson.h>

#include "arena/grading/grading.h"

typedef struct {
    const nim_rules *rules;
    const nim_position *start;
    const nim_exam *exam;
    const char *name;
    const nim_grade *grade;
    double points; /* for a perfect strategy */
} cli_report;

/* Its share of the points, rounded down: only a strategy without a flaw gets them all. */
double cli_report_points(const cli_report *report);

/* The rules, and which positions were asked. This needs no name and no grade. */
void cli_report_exam(const cli_report *report, nim_text *text);
/* For the bot's author. Without `styled` it has no colour, even on a terminal. */
void cli_report_in_words(const cli_report *report, bool styled, nim_text *text);
/* For the teacher, who has many. */
void cli_report_in_a_line(const cli_report *report, size_t name_width, nim_text *text);

json_t *cli_report_in_json(const cli_report *report);
#define CLI_GRADEBOOK_HEADING                                                                      \
    "name,verdict,score,positions,winning_positions,blunders,forfeits,mean_ms,counterexample,"     \
    "causes,reason,rules\r\n"
void cli_report_in_csv(const cli_report *report, nim_text *csv);
/* The whole of Gradescope's results.json. */
json_t *cli_report_for_gradescope(const cli_report *report);
/* The same for a submission that could not be graded. */
json_t *cli_refusal_for_gradescope(const char *reason, double points);

#endif
