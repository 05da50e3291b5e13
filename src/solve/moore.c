/* Moore's Nim: the answers that follow from the columns of tally.h. */
#include "rules/moore.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/move.h"
#include "solve/moore.h"
#include "solve/pace.h"

enum {
    FREE_STEPS = 10000 /* towards the fastest win, whatever the search limit */
};

static bool is_balanced(const nim_tally *tally) {
    for (int place = 0; place < tally->width; place++)
        if (nim_column_excess(tally, place, tally->ones[place]))
            return false;
    return true;
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    (void)error;
    nim_tally tally;
    nim_count_columns(work->rules, position, &tally);
    *outcome = is_balanced(&tally) ? NIM_LOSS : NIM_WIN;
    return NIM_OK;
}

/* Moves that wait to be put in order. */
typedef struct {
    nim_move *moves;
    size_t count, capacity, wanted;
    bool failed;
} collection;

static bool collect(void *context, const nim_move *move) {
    collection *c = context;
    if ((c->failed = !NIM_RESERVE(c->moves, c->capacity, c->count + 1)))
        return false;
    c->moves[c->count++] = *move;
    return c->count <= c->wanted;
}

/* To find the moves that come first in order would be a covering problem, so a list that is cut
 * short has the first that were found. */
static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    if (!nim_rules_can_move(work->rules, position))
        return NIM_OK;
    if (!work->state && !(work->state = calloc(1, sizeof(collection))))
        return NIM_OUT_OF_MEMORY(error);
    collection *c = work->state;
    c->count = 0;
    c->wanted = sink->max_moves;
    nim_tally tally;
    nim_count_columns(work->rules, position, &tally);
    nim_visit_balancing_moves(&tally, collect, c);
    if (c->failed)
        return NIM_OUT_OF_MEMORY(error);
    qsort(c->moves, c->count, sizeof *c->moves, nim_move_compare);
    for (size_t i = 0; i < c->count; i++)
        nim_sink_offer(sink, &c->moves[i]);
    return NIM_OK;
}

/* Lost positions differ by multiples of K + 1 stones, and after nim_take_lowest_bit the winner's
 * only replies take K. So each K + 1 stones last two moves. Misère play ends with one stone that
 * the loser takes, and before the endgame the winner gains two moves, at K + 1 piles of 2. */
static nim_wide moves_to_lose(const nim_tally *tally, nim_wide stones, bool misere) {
    nim_wide moves = 2 * (stones / tally->modulus);
    return tally->endgame ? moves + 1 : moves - misere;
}

static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    (void)error;
    nim_tally tally;
    nim_count_columns(work->rules, position, &tally);
    nim_wide stones = 0;
    for (size_t i = 0; i < position->count; i++)
        stones += position->piles[i];
    bool misere = work->rules->misere;
    uint64_t steps = FREE_STEPS + work->limits->search_positions;
    nim_move *best = &answer->best_move;
    if (stones == 0) {
        nim_set_distance(answer, 0);
    } else if (answer->outcome == NIM_LOSS) {
        nim_take_lowest_bit(position, UINT64_MAX, best);
        nim_set_distance(answer, moves_to_lose(&tally, stones, misere));
    } else if (nim_largest_balancing_move(&tally, steps, best)) {
        nim_set_distance(answer, 1 + moves_to_lose(&tally, stones - nim_move_stones(best), misere));
    }
    return NIM_OK;
}

static nim_status nim_value(nim_workspace *work, const nim_position *position, uint64_t *value,
                            nim_error *error) {
    (void)error;
    nim_tally tally;
    nim_count_columns(work->rules, position, &tally);
    tally.endgame = false;
    *value = 0;
    return is_balanced(&tally) ? NIM_OK : NIM_LIMIT;
}

static void release(void *state) {
    free(((collection *)state)->moves);
    free(state);
}

const nim_method nim_moore_method = {
    .name = "theorem",
    .suits = nim_is_moore,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = nim_moore_explain,
    .nim_value = nim_value,
    .release = release,
};
