/* Goes through a game with the solver at hand. */
#include <nimsum/game.h>

#include "base/error.h"
#include "rules/moving.h"

typedef struct {
    const nim_game *game;
    nim_solver *solver;
    size_t max_moves;
    nim_position before, after;
    nim_answer answers[2]; /* each position is solved once, for the moves to it and from it */
} reviewer;

static nim_outcome opposite(nim_outcome outcome) {
    return outcome == NIM_WIN ? NIM_LOSS : outcome == NIM_LOSS ? NIM_WIN : NIM_UNKNOWN;
}

static nim_status review(reviewer *r, nim_remark_callback *callback, void *context,
                         nim_error *error) {
    const nim_rules *rules = nim_game_rules(r->game);
    NIM_TRY(nim_position_assign(&r->before, nim_game_start(r->game), error));
    NIM_TRY(nim_position_assign(&r->after, &r->before, error));
    if (nim_game_length(r->game) > 0)
        NIM_TRY(nim_solve(r->solver, &r->before, r->max_moves, &r->answers[0], error));
    for (size_t i = 0; i < nim_game_length(r->game); i++) {
        nim_answer *answer = &r->answers[i % 2], *next = &r->answers[(i + 1) % 2];
        nim_move move;
        nim_game_move(r->game, i, &move);
        NIM_TRY(nim_make_move(rules, &r->after, &move, error));
        NIM_TRY(nim_solve(r->solver, &r->after, r->max_moves, next, error));
        nim_remark remark = {
            .number = i + 1,
            .seat = i % 2 ? NIM_SECOND : NIM_FIRST,
            .position = &r->before,
            .move = &move,
            .answer = answer,
            .result = opposite(next->outcome),
            .blunder = answer->outcome == NIM_WIN && next->outcome == NIM_WIN,
        };
        callback(context, &remark);
        NIM_TRY(nim_make_move(rules, &r->before, &move, error));
    }
    return NIM_OK;
}

nim_status nim_game_review(const nim_game *game, nim_solver *solver, size_t max_moves,
                           nim_remark_callback *remark, void *context, nim_error *error) {
    NIM_TRY(nim_solver_check_rules(solver, nim_game_rules(game), error));
    reviewer r = {.game = game, .solver = solver, .max_moves = max_moves};
    nim_status status = review(&r, remark, context, error);
    nim_position_free(&r.before);
    nim_position_free(&r.after);
    nim_answer_free(&r.answers[0]);
    nim_answer_free(&r.answers[1]);
    return status;
}
