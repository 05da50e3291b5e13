/* An explanation is the deciding method's own steps, and then the verdict. */
#include "base/error.h"
#include "solve/method.h"
#include "solve/steps.h"

static void add_verdict(const nim_rules *rules, const nim_answer *answer, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_VERDICT, "Conclude", "The player to move %s",
                 answer->outcome == NIM_WIN ? "wins" : "loses against best play");
    nim_text move = {0};
    if (answer->best_move.count) {
        nim_text_add(&move, answer->outcome == NIM_WIN ? ": " : ". To hold out, ");
        nim_rules_describe_move(rules, &answer->best_move, &move);
    }
    nim_add_text(e, "%s.", nim_text_string(&move));
    e->failed |= move.failed;
    nim_text_free(&move);
}

static void add_steps(nim_solver *solver, const nim_position *position, const nim_answer *answer,
                      nim_explanation *e) {
    const nim_rules *rules = nim_solver_rules(solver);
    if (answer->outcome == NIM_UNKNOWN) {
        nim_add_step(e, NIM_TOPIC_VERDICT, "No answer", "The outcome is unknown: %s.",
                     answer->reason.message);
    } else if (!nim_rules_can_move(rules, position)) {
        nim_add_step(e, NIM_TOPIC_VERDICT, "The game is over",
                     "No move is left. The other player moved last, so the player to move has %s.",
                     answer->outcome == NIM_WIN ? "won" : "lost");
    } else {
        nim_solver_explain_method(solver, position, answer, e);
        add_verdict(rules, answer, e);
    }
}

nim_status nim_explain(nim_solver *solver, const nim_position *position,
                       nim_explanation *explanation, nim_error *error) {
    nim_explanation_free(explanation);
    nim_answer answer = {0};
    nim_status status = nim_solve(solver, position, 20, &answer, error);
    if (status == NIM_OK)
        add_steps(solver, position, &answer, explanation);
    nim_answer_free(&answer);
    if (!explanation->failed)
        return status;
    nim_explanation_free(explanation);
    return NIM_OUT_OF_MEMORY(error);
}

const char *nim_topic_name(nim_topic topic) {
    static const char *const names[] = {"values", "columns", "ending",
                                        "moves",  "theory",  "verdict"};
    return names[topic];
}

const char *nim_column_kind_name(nim_column_kind kind) {
    static const char *const names[] = {"text", "number", "bits"};
    return names[kind];
}

const char *nim_row_kind_name(nim_row_kind kind) {
    static const char *const names[] = {"plain", "winning", "sum"};
    return names[kind];
}
