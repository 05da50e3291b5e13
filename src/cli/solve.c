/* nimsum solve */
#include <string.h>

#include "base/error.h"
#include "cli/answer.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "cli/show.h"
#include "rules/sheet.h"
#include "system/lines.h"

enum {
    MAX_BAD_ROWS = 20
};

typedef struct {
    cli_call *call;
    bool json, explain, one_line;
    uint64_t max_moves;
    nim_rules *rules;
    nim_solver *solver;
    nim_position position;
    nim_answer answer;
    nim_explanation explanation;
    nim_text rules_text, out;
    nim_lines lines;
    nim_sheet sheet;
} solving;

static nim_status answer(solving *s, nim_error *error) {
    NIM_TRY(nim_solve(s->solver, &s->position, (size_t)s->max_moves, &s->answer, error));
    if (s->answer.outcome == NIM_UNKNOWN && s->call->exit == CLI_DONE)
        s->call->exit = CLI_NO_ANSWER;
    /* An unknown outcome has no working to show, and asking again would only wait again. */
    if (s->answer.outcome == NIM_UNKNOWN)
        nim_explanation_free(&s->explanation);
    else if (s->explain)
        NIM_TRY(nim_explain(s->solver, &s->position, &s->explanation, error));

    if (s->json)
        cli_answer_in_json(nim_text_string(&s->rules_text), &s->position, &s->answer,
                           s->explain ? &s->explanation : NULL, &s->out);
    else if (s->one_line)
        cli_answer_in_a_line(&s->position, &s->answer, &s->out);
    else
        cli_answer_in_words(s->rules, &s->position, &s->answer, (size_t)s->max_moves, &s->out);
    if (s->explain && !s->json)
        cli_show_explanation(&s->explanation, &s->out);
    return cli_print_if_long(&s->out, error);
}

static nim_status read_columns(const char *value, nim_columns *columns, nim_error *error) {
    if (!value)
        return NIM_OK;
    nim_span last = nim_span_of(value), first = nim_span_cut(&last, "-");
    uint64_t from, to = 0;
    NIM_TRY(nim_span_number(first, "a column", SIZE_MAX, &from, error));
    if (*first.end != '-')
        to = from;
    else if (!nim_span_empty(last))
        NIM_TRY(nim_span_number(last, "a column", SIZE_MAX, &to, error));
    if (from == 0 || (to < from && !nim_span_empty(last)))
        return NIM_REJECT(error, "--columns counts up from 1, as in 2-4, or 2- for all but one");
    *columns = (nim_columns){(size_t)from, (size_t)to};
    return NIM_OK;
}

/* Whoever feeds us through a pipe may be waiting for the answers so far. */
static nim_status catch_up(void *context, nim_error *error) {
    NIM_TRY(cli_print(&((solving *)context)->out, error));
    return cli_flush(error);
}

static nim_status answer_line(solving *s, nim_span line, nim_error *error) {
    NIM_TRY(nim_sheet_read(&s->sheet, line, &s->position, error));
    s->sheet.hopeless = false;
    return s->position.count ? answer(s, error) : NIM_OK;
}

/* A pipe may well have nothing to ask, but an empty file is an export that failed. */
static nim_status finish_batch(const solving *s, const char *path, nim_error *error) {
    NIM_TRY(nim_sheet_finish(&s->sheet, error));
    if (s->sheet.rows == 0 && strcmp(path, "-") != 0)
        return NIM_REJECT(error, "no position found in %.200s", path);
    return NIM_OK;
}

/* A bad row is reported and passed over, so that one slip does not cost the other answers. */
static nim_status answer_batch(solving *s, const char *path, nim_error *error) {
    NIM_TRY(read_columns(cli_value(s->call, "columns"), &s->sheet.columns, error));
    NIM_TRY(nim_lines_open(&s->lines, path, error));
    s->lines.before_read = catch_up;
    s->lines.context = s;
    for (int bad_rows = 0;;) {
        nim_span line;
        NIM_TRY(nim_lines_next(&s->lines, &line, error));
        if (!line.start)
            return finish_batch(s, path, error);
        nim_status status = answer_line(s, line, error);
        if (status != NIM_BAD_INPUT) {
            NIM_TRY(status);
            continue;
        }
        nim_error_prefix(error, "%.100s, line %zu: ", s->lines.name, s->sheet.line);
        if (s->sheet.hopeless)
            return status;
        NIM_TRY(cli_print(&s->out, error));
        cli_warn("%s", error->message);
        s->call->exit = CLI_BAD_INPUT;
        if (++bad_rows == MAX_BAD_ROWS)
            return NIM_REJECT(error, "stopped after %d bad lines", bad_rows);
    }
}

static nim_status solve(solving *s, nim_error *error) {
    const char *batch = cli_value(s->call, "batch");
    if (batch && s->call->operand_count > 0)
        return NIM_REJECT(error, "give piles or --batch, but not both");
    if (!batch && cli_flag(s->call, "columns"))
        return NIM_REJECT(error, "--columns goes with --batch");
    NIM_TRY(cli_number(s->call, "max-moves", 0, SIZE_MAX, &s->max_moves, error));
    NIM_TRY(cli_rules(s->call, &s->rules, &s->position, error));
    NIM_TRY(cli_piles(s->call, &s->position, error));
    NIM_TRY(cli_solver(s->call, s->rules, &s->solver, error));
    nim_rules_format(s->rules, &s->rules_text);
    NIM_TRY(nim_text_status(&s->rules_text, error));

    /* In a pipe, a batch gives one line for each position and nothing else. */
    s->one_line = batch && !s->explain;
    if (!s->json && (!s->one_line || cli_has_terminal()))
        cli_show_rules(s->rules, &s->out);
    if (!batch) {
        NIM_TRY(answer(s, error));
        return cli_print(&s->out, error);
    }
    nim_status status = answer_batch(s, batch, error);
    NIM_TRY(cli_print(&s->out, status == NIM_OK ? error : NULL));
    return status;
}

static nim_status run(cli_call *call, nim_error *error) {
    solving s = {
        .call = call,
        .json = cli_flag(call, "json"),
        .explain = cli_flag(call, "explain"),
        .max_moves = 100,
    };
    nim_status status = solve(&s, error);
    nim_sheet_free(&s.sheet);
    nim_lines_close(&s.lines);
    nim_text_free(&s.out);
    nim_text_free(&s.rules_text);
    nim_explanation_free(&s.explanation);
    nim_answer_free(&s.answer);
    nim_position_free(&s.position);
    nim_solver_free(s.solver);
    nim_rules_free(s.rules);
    return status;
}

static const cli_option options[] = {
    {"explain", NULL, "show the method, step by step"},
    {"max-moves", "N", "list at most N winning moves (default 100)"},
    {"batch", "FILE", "solve one position a line, from a file or - for standard input"},
    {"columns", "A-B", "in a batch, only these columns hold piles"},
    {0},
};

const cli_command cli_solve_command = {
    .name = "solve",
    .operands = "[PILES]",
    .summary = "Say who wins a position, by which moves, and why",
    .details = "The outcome is for the player to move. The distance counts the moves left when the "
               "winner hurries and the loser stalls. A move is written PILE TAKE: 2 3 takes three "
               "stones from pile 2.",
    .example = "nimsum solve 2 3 6 --game nim --explain",
    .tables = {options, cli_rule_options, cli_limit_options},
    .run = run,
};
