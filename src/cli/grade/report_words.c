/* A grade for a person to read. */
#include <inttypes.h>

#include "base/text.h"
#include "cli/grade/report.h"
#include "cli/output.h"
#include "cli/players.h"
#include "cli/show.h"

enum {
    LABEL_WIDTH = 17
};

/* Moves `words`, which may quote the bot, to the end of `text` as a paragraph. */
static void pour(nim_text *words, size_t indent, nim_text *text) {
    nim_text plain = {0};
    cli_add_plain(&plain, nim_text_string(words));
    cli_pour_paragraph(text, &plain, indent);
    text->failed |= words->failed;
    nim_text_free(words);
}

static void add_row(const char *label, nim_text *words, nim_text *text) {
    nim_text_printf(text, "  %-*s", LABEL_WIDTH - 2, label);
    pour(words, LABEL_WIDTH, text);
}

void cli_report_exam(const cli_report *report, nim_text *text) {
    const nim_exam *exam = report->exam;
    nim_text words = {0};
    cli_show_rules(report->rules, text);
    nim_text_add(&words, exam->sampled ? "Graded on a sample of " : "Graded on all ");
    nim_text_add_count(&words, exam->count, "position");
    nim_text_add(&words, " that can arise from ");
    cli_show_piles(report->start, &words);
    if (exam->sampled)
        nim_text_printf(&words, " (seed %" PRIu64 "): there are too many to ask them all",
                        exam->seed);
    nim_text_add(&words, ".");
    if (exam->unknown)
        nim_text_printf(&words, " Of these, %zu are past the solver's limits and are left out.",
                        exam->unknown);
    pour(&words, 0, text);
}

static void add_counterexample(const cli_report *report, nim_text *text) {
    const nim_counterexample *example = &report->grade->counterexample;
    nim_text words = {0};
    nim_text_printf(text, "\nThe smallest counterexample%s:\n",
                    report->exam->sampled ? " in the sample" : "");
    cli_show_piles(&example->position, &words);
    add_row("Position", &words, text);
    nim_move move;
    if (!report->grade->fault && nim_move_parse(&move, example->move.data, NULL) == NIM_OK)
        cli_show_move(report->rules, &move, &words);
    else
        nim_text_add(&words, example->move.length ? example->move.data : "none");
    add_row("Its move", &words, text);
    cli_show_winning_moves(&example->answer, &words);
    nim_text_add(&words, example->answer.outcome == NIM_LOSS ? "none: any legal move will do" : "");
    add_row("Winning moves", &words, text);
    nim_text_add(&words, nim_text_string(&example->why));
    add_row("Why", &words, text);
}

static void add_measures(const nim_grade *grade, nim_text *text) {
    nim_text words = {0};
    if (grade->asked > grade->forfeits)
        nim_text_add(text, "\n");
    if (grade->fault && grade->blunders + grade->wins_kept) {
        nim_text_printf(&words, "%" PRIu64 " in the ", grade->blunders);
        nim_text_add_count(&words, grade->blunders + grade->wins_kept, "winning position");
        nim_text_add(&words, " that it answered");
        add_row("Blunders", &words, text);
    }
    if (grade->unjudged) {
        nim_text_add_count(&words, grade->unjudged, "move");
        nim_text_add(&words, " that led past the solver's limits");
        add_row("Not counted", &words, text);
    }
    if (grade->defences) {
        nim_text_printf(&words, "holds out longest in %" PRIu64 " of ", grade->longest_defences);
        nim_text_add_count(&words, grade->defences, "lost position");
        add_row("Stalling", &words, text);
    }
    if (grade->timed_moves) {
        nim_text_printf(&words, "%.3f ms on average, %.3f ms at most",
                        1000 * grade->seconds / (double)grade->timed_moves,
                        1000 * grade->slowest_seconds);
        add_row("Time per move", &words, text);
    }
}

static cli_style style_of(const nim_grade *grade) {
    return nim_grade_is_flawed(grade) ? CLI_BAD : nim_grade_verdict(grade) ? CLI_GOOD : CLI_PLAIN;
}

void cli_report_in_words(const cli_report *report, bool styled, nim_text *text) {
    const nim_grade *grade = report->grade;
    nim_text words = {0};
    nim_text_printf(text, "%s\n", styled ? cli_in(style_of(grade)) : "");
    nim_text_printf(&words, "%s - ", report->name);
    nim_grade_summary(grade, report->exam, &words);
    pour(&words, 2, text);
    nim_text_add(text, styled ? cli_in(CLI_PLAIN) : "");
    if (grade->counterexample.position.count)
        add_counterexample(report, text);
    for (nim_cause cause = 0; cause < NIM_CAUSES; cause++) {
        if (grade->causes[cause]) {
            nim_text_add(text, "\nLikely cause: ");
            cli_add_paragraph(text, nim_cause_advice(cause), 2);
        }
    }
    add_measures(grade, text);
    if (grade->log.length) {
        nim_text_add(text, grade->log_is_compilers ? "\nThe compiler said:\n"
                                                   : "\nThe end of its standard error:\n");
        cli_add_log(text, grade->log.data, "  ");
    }
}

void cli_report_in_a_line(const cli_report *report, size_t name_width, nim_text *text) {
    const nim_grade *grade = report->grade;
    cli_add_name(text, report->name, name_width);
    nim_text_add(text, "  ");
    if (nim_grade_verdict(grade))
        nim_text_printf(text, "%6.2f  ", cli_report_points(report));
    else
        nim_text_printf(text, "%6s  ", "-");
    nim_text words = {0};
    nim_grade_summary(grade, report->exam, &words);
    for (nim_cause cause = 0; cause < NIM_CAUSES; cause++)
        if (grade->causes[cause])
            nim_text_printf(&words, " (%s)", nim_cause_name(cause));
    pour(&words, name_width + 12, text);
}
