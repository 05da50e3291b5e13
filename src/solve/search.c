/* The method of last resort, and the source of the distances and nim values that have no formula:
 * search the whole game, if it is small enough. Its size is judged beforehand, so that a refusal is
 * immediate and an answer never depends on what was asked before. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "rules/reach.h"
#include "solve/method.h"
#include "solve/pace.h"
#include "solve/steps.h"
#include "solve/tree.h"

enum {
    MOVES_A_POSITION = 32, /* a game with more moves than this counts as that much larger */
    PILES_A_POSITION = 16, /* likewise */
    NIM_VALUE_SHARE = 16,  /* a nim value decides nothing here, so it gets less of the limit */
    MAX_MOVES_SHOWN = 12,
};

typedef struct {
    nim_reach reach;
    nim_tree distances, nim_values;
} search_state;

static nim_status recall(nim_workspace *work, search_state **state, nim_error *error) {
    if (!(*state = work->state)) {
        search_state *made = *state = work->state = malloc(sizeof *made);
        if (!made)
            return NIM_OUT_OF_MEMORY(error);
        made->reach = nim_reach_for(work->rules);
        nim_size least_live = made->reach.least_live;
        made->distances = (nim_tree){work->rules, work->limits, nim_score_distance, least_live};
        made->nim_values = (nim_tree){work->rules, work->limits, nim_score_nim_value, least_live};
    }
    return NIM_OK;
}

/* NIM_LIMIT, without a message, if the game is too large. */
static nim_status check_size(nim_reach *reach, const nim_position *position, uint64_t most,
                             nim_error *error) {
    double limit = (double)most, positions;
    NIM_TRY(nim_count_reachable(reach, position, limit, &positions, error));
    /* Where piles keep their places, even the empty ones cost time. */
    if (nim_rules_traits(reach->rules).ordered && position->count > PILES_A_POSITION)
        positions *= (double)position->count / PILES_A_POSITION;
    if (positions > limit)
        return NIM_LIMIT;
    nim_move move;
    move.count = 0;
    for (uint64_t moves = 1; nim_rules_next_move(reach->rules, position, &move); moves++)
        if ((double)moves * positions > limit * MOVES_A_POSITION)
            return NIM_LIMIT;
    return NIM_OK;
}

static bool suits(const nim_rules *rules) {
    (void)rules;
    return true;
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    search_state *state;
    NIM_TRY(recall(work, &state, error));
    uint64_t most = work->limits->search_positions;
    nim_status status = check_size(&state->reach, position, most, error);
    if (status == NIM_LIMIT)
        return NIM_FAIL(error, NIM_LIMIT,
                        "the game is larger than a search of %" PRIu64
                        " positions; --search-limit raises that",
                        most);
    NIM_TRY(status);
    uint32_t distance;
    nim_tree_begin(&state->distances, NULL);
    NIM_TRY(nim_tree_score(&state->distances, position, NULL, &distance, error));
    *outcome = nim_distance_wins(distance, nim_rules_misere(work->rules)) ? NIM_WIN : NIM_LOSS;
    return NIM_OK;
}

static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    nim_tree *distances = &((search_state *)work->state)->distances;
    for (nim_move move = {0}; nim_rules_next_move(work->rules, position, &move);) {
        uint32_t after;
        NIM_TRY(nim_tree_score(distances, position, &move, &after, error));
        if (!nim_distance_wins(after, nim_rules_misere(work->rules)) &&
            !nim_sink_offer(sink, &move))
            break;
    }
    return NIM_OK;
}

/* The best moves, to win or to lose, are those that bring the end exactly one move nearer. */
static nim_status find_best_move(nim_workspace *work, const nim_position *position,
                                 nim_answer *answer, nim_error *error) {
    search_state *state;
    NIM_TRY(recall(work, &state, error));
    NIM_TRY(check_size(&state->reach, position, work->limits->search_positions, error));
    uint32_t distance;
    nim_tree_begin(&state->distances, work->guide);
    NIM_TRY(nim_tree_score(&state->distances, position, NULL, &distance, error));
    if (distance > 0)
        NIM_TRY(nim_tree_find_move(&state->distances, position, distance - 1, &answer->best_move,
                                   error));
    nim_set_distance(answer, distance);
    return NIM_OK;
}

static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    nim_status status = find_best_move(work, position, answer, error);
    return status == NIM_LIMIT ? NIM_OK : status;
}

static nim_status nim_value(nim_workspace *work, const nim_position *position, uint64_t *value,
                            nim_error *error) {
    search_state *state;
    NIM_TRY(recall(work, &state, error));
    NIM_TRY(check_size(&state->reach, position, work->limits->search_positions / NIM_VALUE_SHARE,
                       error));
    uint32_t score;
    nim_tree_begin(&state->nim_values, NULL);
    NIM_TRY(nim_tree_score(&state->nim_values, position, NULL, &score, error));
    *value = score;
    return NIM_OK;
}

/* Shows the first moves, and then the best one if it was not among them. */
static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_THEORY, "Search the whole game",
                 "No shortcut applies here, so every line of play was followed to its end. A "
                 "position is won if some move leaves the opponent a lost one. Here %s.",
                 answer->outcome == NIM_WIN ? "some move does" : "no move does");
    nim_add_column(e, "the opponent", NIM_COLUMN_TEXT);
    nim_add_column(e, "in", NIM_COLUMN_NUMBER);
    nim_add_column(e, "after", NIM_COLUMN_TEXT);
    nim_tree *distances = &((search_state *)work->state)->distances;
    size_t count = 0;
    for (nim_move move = {0}; nim_rules_next_move(work->rules, position, &move);) {
        if (++count > MAX_MOVES_SHOWN && !nim_move_equal(&move, &answer->best_move))
            continue;
        uint32_t after = 0;
        e->failed |= nim_tree_score(distances, position, &move, &after, NULL) != NIM_OK;
        bool wins = !nim_distance_wins(after, nim_rules_misere(work->rules));
        nim_add_row(e, wins ? NIM_ROW_WINNING : NIM_ROW_PLAIN, wins ? "loses" : "wins");
        nim_add_number(e, after);
        nim_add_move(e, work->rules, &move);
    }
    if (count > MAX_MOVES_SHOWN)
        nim_add_text(e, " These are some of the %zu moves.", count);
}

static void release(void *state) {
    search_state *search = state;
    nim_reach_free(&search->reach);
    nim_tree_free(&search->distances);
    nim_tree_free(&search->nim_values);
    free(search);
}

const nim_method nim_search_method = {
    .name = "search",
    .suits = suits,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = explain,
    .nim_value = nim_value,
    .release = release,
};
