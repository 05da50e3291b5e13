/* A record that is accepted is written and read back unchanged, and the solver's best move at its
 * end is legal and keeps the outcome. */
#include "fuzz.h"

static void check_solver(nim_game *game) {
    nim_limits limits = small_limits();
    nim_solver *solver;
    nim_answer answer = {0};
    require(nim_solver_new(&solver, nim_game_rules(game), &limits, NULL) == NIM_OK);
    require(nim_solve(solver, nim_game_position(game), 3, &answer, NULL) == NIM_OK);
    if (answer.best_move.count) {
        nim_outcome after;
        require(nim_game_play(game, &answer.best_move, NULL) == NIM_OK);
        require(nim_solve_outcome(solver, nim_game_position(game), &after, NULL) == NIM_OK);
        require(after != answer.outcome);
    }
    nim_answer_free(&answer);
    nim_solver_free(solver);
}

FUZZ(input, string) {
    nim_error error = {0};
    nim_game *game, *again;
    if (!accepted(nim_game_parse(&game, input.start, nim_span_length(input), &error), &error))
        return;
    nim_text first = {0}, second = {0};
    nim_game_format(game, &first);
    require(nim_game_parse(&again, first.data, first.length, NULL) == NIM_OK);
    nim_game_format(again, &second);
    require(strcmp(first.data, second.data) == 0);
    check_solver(game);
    nim_text_free(&first);
    nim_text_free(&second);
    nim_game_free(again);
    nim_game_free(game);
}
