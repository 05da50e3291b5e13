/* The method of last resort, and the source of most distances: search the whole game, if it is
 * small enough. Its size is judged beforehand, so that a refusal is immediate and an answer never
 * depends on what was asked before. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/error.h"
#include "rules/reach.h"
#include "solve/distances.h"
#include "solve/method.h"
#include "solve/steps.h"

enum {
    MOVES_A_POSITION = 32, /* a game with more moves than this counts as that much larger */
    SEARCHES_KEPT = 8,     /* the table holds this many of the largest searches, then starts over */
};

typedef struct {
    nim_distances distances;
    nim_position after; /* the position asked about, one move on */
} search_state;

static nim_status is_small(const nim_workspace *work, const nim_position *position, bool *small,
                           nim_error *error) {
    double limit = (double)work->limits->search_positions, positions;
    NIM_TRY(nim_count_reachable(work->rules, position, limit, &positions, error));
    *small = positions <= limit;
    nim_move move;
    move.count = 0;
    for (uint64_t moves = 1; *small && nim_rules_next_move(work->rules, position, &move); moves++)
        *small = (double)moves * positions <= limit * MOVES_A_POSITION;
    return NIM_OK;
}

static nim_status distance_of(nim_workspace *work, const nim_position *position, uint32_t *distance,
                              nim_error *error) {
    if (!work->state && !(work->state = calloc(1, sizeof(search_state))))
        return NIM_OUT_OF_MEMORY(error);
    nim_distances *distances = &((search_state *)work->state)->distances;
    if (distances->known.count / SEARCHES_KEPT > work->limits->search_positions)
        nim_table_clear(&distances->known);
    return nim_distance_of(distances, work->rules, position, &work->limits->progress, distance,
                           error);
}

/* Steps `move` to the next one, and gives the distance after it. Its count is 0 at the end. */
static nim_status next_option(nim_workspace *work, const nim_position *position, nim_move *move,
                              uint32_t *distance, nim_error *error) {
    if (!nim_rules_next_move(work->rules, position, move)) {
        move->count = 0;
        return NIM_OK;
    }
    nim_position *after = &((search_state *)work->state)->after;
    NIM_TRY(nim_position_assign(after, position, error));
    NIM_TRY(nim_rules_apply(work->rules, after, move, error));
    return distance_of(work, after, distance, error);
}

static bool suits(const nim_rules *rules) {
    (void)rules;
    return true;
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    bool small;
    NIM_TRY(is_small(work, position, &small, error));
    if (!small)
        return NIM_FAIL(error, NIM_LIMIT,
                        "the game is larger than a search of %" PRIu64
                        " positions; --search-limit raises that",
                        work->limits->search_positions);
    uint32_t distance;
    NIM_TRY(distance_of(work, position, &distance, error));
    *outcome = nim_distance_wins(distance, nim_rules_misere(work->rules)) ? NIM_WIN : NIM_LOSS;
    return NIM_OK;
}

static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    bool misere = nim_rules_misere(work->rules);
    nim_move move = {0};
    for (;;) {
        uint32_t after;
        NIM_TRY(next_option(work, position, &move, &after, error));
        if (move.count == 0 || (!nim_distance_wins(after, misere) && !nim_sink_offer(sink, &move)))
            return NIM_OK;
    }
}

static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    bool small;
    NIM_TRY(is_small(work, position, &small, error));
    if (!small)
        return NIM_OK;
    uint32_t distance, after;
    NIM_TRY(distance_of(work, position, &distance, error));
    /* The best moves, to win or to lose, are those that bring the end exactly one move nearer. */
    answer->best_move.count = 0;
    do
        NIM_TRY(next_option(work, position, &answer->best_move, &after, error));
    while (answer->best_move.count && after + 1 != distance);
    answer->has_distance = true;
    answer->distance = (nim_distance){.low = distance};
    return NIM_OK;
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *explanation) {
    (void)work, (void)position;
    nim_add_step(explanation, NIM_TOPIC_THEORY, "Search the whole game",
                 "No shortcut applies here, so every line of play was followed to its end. A "
                 "position is won if some move leaves the opponent a lost one. Here %s.",
                 answer->outcome == NIM_WIN ? "some move does" : "no move does");
}

static void release(void *state) {
    search_state *search = state;
    nim_distances_free(&search->distances);
    nim_position_free(&search->after);
    free(search);
}

const nim_method nim_search_method = {
    .name = "search",
    .suits = suits,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = explain,
    .release = release,
};
