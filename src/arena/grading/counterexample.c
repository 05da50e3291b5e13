#include "arena/grading/counterexample.h"

#include <ctype.h>

#include "base/error.h"

enum {
    MAX_WINNING_MOVES = 10,
    MAX_PILES_QUOTED = 12,
};

static nim_status begin(nim_counterexample *example, nim_solver *solver,
                        const nim_position *position, nim_error *error) {
    nim_text_clear(&example->move);
    nim_text_clear(&example->why);
    NIM_TRY(nim_position_assign(&example->position, position, error));
    return nim_solve(solver, position, MAX_WINNING_MOVES, &example->answer, error);
}

static nim_status finish(const nim_counterexample *example, nim_error *error) {
    return example->move.failed || example->why.failed ? NIM_OUT_OF_MEMORY(error) : NIM_OK;
}

static void add_prospects(const nim_rules *rules, const nim_position *after,
                          const nim_answer *reply, nim_text *why) {
    if (after->count <= MAX_PILES_QUOTED)
        nim_position_format(after, why);
    else
        nim_text_add(why, "a position");
    if (!nim_rules_can_move(rules, after)) {
        nim_text_printf(why, ": that is the last move, which %s.",
                        nim_rules_misere(rules) ? "loses" : "wins");
        return;
    }
    if (reply->outcome == NIM_WIN && reply->best_move.count) {
        nim_text_add(why, ", where the opponent wins with (");
        nim_move_format(&reply->best_move, why);
        nim_text_add(why, ").");
    } else {
        nim_text_printf(why, ", where %s.",
                        reply->outcome == NIM_WIN ? "the opponent can force a win"
                                                  : "every move loses");
    }
}

/* Appends "(2 1) leaves 1 1 0, where the opponent wins with (1 1)." */
static nim_status follow(nim_counterexample *example, nim_solver *solver, const nim_move *move,
                         nim_error *error) {
    const nim_rules *rules = nim_solver_rules(solver);
    NIM_TRY(nim_rules_apply(rules, &example->position, move, error));
    nim_answer reply = {0};
    nim_status status = nim_solve(solver, &example->position, 0, &reply, error);
    nim_text_add(&example->why, "(");
    nim_move_format(move, &example->why);
    nim_text_add(&example->why, ") leaves ");
    add_prospects(rules, &example->position, &reply, &example->why);
    nim_rules_revert(rules, &example->position, move);
    nim_answer_free(&reply);
    return status;
}

nim_status nim_note_blunder(nim_counterexample *example, nim_solver *solver,
                            const nim_position *position, const nim_move *move, nim_error *error) {
    NIM_TRY(begin(example, solver, position, error));
    nim_move_format(move, &example->move);
    nim_text_add(&example->why, "Its move ");
    NIM_TRY(follow(example, solver, move, error));
    if (example->answer.best_move.count) {
        nim_text_add(&example->why, " But ");
        NIM_TRY(follow(example, solver, &example->answer.best_move, error));
    }
    return finish(example, error);
}

nim_status nim_note_forfeit(nim_counterexample *example, nim_solver *solver,
                            const nim_position *position, const char *answer, const char *reason,
                            nim_error *error) {
    NIM_TRY(begin(example, solver, position, error));
    nim_text_add(&example->move, answer);
    nim_text_printf(&example->why, "%c%s.", toupper((unsigned char)reason[0]), reason + 1);
    return finish(example, error);
}

void nim_counterexample_free(nim_counterexample *example) {
    nim_position_free(&example->position);
    nim_text_free(&example->move);
    nim_answer_free(&example->answer);
    nim_text_free(&example->why);
}
