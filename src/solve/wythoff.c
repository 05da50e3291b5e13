/* Wythoff's game. There are three ways to move, and each can reach at most one lost pair. */
#include "rules/wythoff.h"

#include <inttypes.h>

#include "solve/golden.h"
#include "solve/method.h"
#include "solve/pace.h"
#include "solve/steps.h"

typedef struct {
    uint64_t first, second;
} pair;

/* In the order of their moves, when they take equally many. */
typedef enum {
    FROM_FIRST,
    FROM_BOTH,
    FROM_SECOND,
    WAYS,
} way;

static pair pair_of(const nim_position *position) {
    return (pair){position->piles[0], position->piles[1]};
}

static nim_size difference_of(pair p) {
    return p.first < p.second ? p.second - p.first : p.first - p.second;
}

static bool is_lost(pair p, bool misere) {
    return nim_golden_partner(p.first, misere) == p.second;
}

/* The one lost pair that has what this way of moving cannot change. */
static pair aim(pair p, way how, bool misere) {
    if (how == FROM_FIRST)
        return (pair){nim_golden_partner(p.second, misere), p.second};
    if (how == FROM_SECOND)
        return (pair){p.first, nim_golden_partner(p.first, misere)};
    /* Past the largest pile, only the smaller of the two is sure to fit in 64 bits. */
    uint64_t smaller = nim_golden_smaller(difference_of(p), misere);
    uint64_t larger = smaller > NIM_MAX_STONES ? UINT64_MAX : smaller + difference_of(p);
    return p.first < p.second ? (pair){smaller, larger} : (pair){larger, smaller};
}

/* False if `to` is no smaller. */
static bool move_between(pair from, pair to, nim_move *move) {
    if (to.first < from.first && to.second < from.second)
        nim_wythoff_take_both(move, from.first - to.first);
    else if (to.first < from.first)
        nim_move_set(move, 0, from.first - to.first, 0);
    else if (to.second < from.second)
        nim_move_set(move, 1, from.second - to.second, 0);
    else
        return false;
    return true;
}

static nim_status judge(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error) {
    (void)error;
    *outcome = is_lost(pair_of(position), work->rules->misere) ? NIM_LOSS : NIM_WIN;
    return NIM_OK;
}

static nim_status winning_moves(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error) {
    (void)error;
    pair p = pair_of(position);
    bool misere = work->rules->misere;
    way ways[WAYS] = {FROM_FIRST, FROM_BOTH, FROM_SECOND};
    if (aim(p, FROM_BOTH, misere).first > aim(p, FROM_FIRST, misere).first)
        ways[0] = FROM_BOTH, ways[1] = FROM_FIRST;
    nim_move move;
    for (size_t i = 0; i < WAYS; i++)
        if (move_between(p, aim(p, ways[i], misere), &move) && !nim_sink_offer(sink, &move))
            break;
    return NIM_OK;
}

/* Each two moves lead to an earlier lost pair, and the loser can see to it that none is skipped: a
 * stone from the larger pile leaves the winner just one reply. So pair number k lasts 2k moves, and
 * in misère play one more. There (0, 1) is pair 0, and (2, 2) is pair 1. */
static uint64_t moves_to_lose(pair lost, bool misere) {
    nim_size k = difference_of(lost);
    return misere ? 2 * (k < 2 ? 1 - k : k) + 1 : 2 * k;
}

static uint64_t fastest_win(pair p, bool misere, nim_move *best) {
    uint64_t least = 0;
    for (way how = 0; how < WAYS; how++) {
        pair lost = aim(p, how, misere);
        nim_move move;
        if (move_between(p, lost, &move) && (!least || 1 + moves_to_lose(lost, misere) < least)) {
            least = 1 + moves_to_lose(lost, misere);
            *best = move;
        }
    }
    return least;
}

static nim_status pace(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error) {
    (void)error;
    pair p = pair_of(position);
    bool misere = work->rules->misere;
    if (answer->outcome == NIM_WIN) {
        nim_set_distance(answer, fastest_win(p, misere, &answer->best_move));
        return NIM_OK;
    }
    /* In misère play the pair before (3, 5) is (2, 2), and only 3 3 leaves no other reply. */
    if (p.first || p.second)
        nim_move_set(&answer->best_move, p.second > p.first,
                     misere && difference_of(p) == 2 ? 2 : 1, 0);
    nim_set_distance(answer, moves_to_lose(p, misere));
    return NIM_OK;
}

static nim_status nim_value(nim_workspace *work, const nim_position *position, uint64_t *value,
                            nim_error *error) {
    (void)work, (void)error;
    *value = 0;
    return is_lost(pair_of(position), false) ? NIM_OK : NIM_LIMIT;
}

static void explain_pairs(bool misere, nim_explanation *e) {
    nim_add_step(e, NIM_TOPIC_THEORY, "Know the lost pairs",
                 "Wythoff's theorem: the lost positions are 0 0, 1 2, 3 5, 4 7, 6 10, 8 13 and so "
                 "on, either way round. Each pair starts with the least number that is not yet "
                 "used, and its difference is one more than the last. The pair with difference K "
                 "starts with K times the golden ratio, 1.618..., rounded down.");
    if (misere)
        nim_add_step(e, NIM_TOPIC_ENDING, "Mind the ending",
                     "In this game the last move loses (misère play). That changes only the first "
                     "two pairs: 0 1 and 2 2 are lost, in place of 0 0 and 1 2.");
}

static void explain_way(const nim_rules *rules, pair p, way how, nim_explanation *e) {
    static const char *const names[WAYS] = {"pile 1", "both", "pile 2"};
    pair lost = aim(p, how, rules->misere);
    nim_move move;
    bool wins = move_between(p, lost, &move);
    nim_add_row(e, wins ? NIM_ROW_WINNING : NIM_ROW_PLAIN, names[how]);
    if (how == FROM_BOTH)
        nim_add_cell(e, "difference %" PRIu64, difference_of(p));
    else
        nim_add_cell(e, "size %" PRIu64, how == FROM_FIRST ? p.second : p.first);
    if (lost.first > NIM_MAX_STONES || lost.second > NIM_MAX_STONES)
        nim_add_cell(e, "past 2^63");
    else
        nim_add_cell(e, "%" PRIu64 " %" PRIu64, lost.first, lost.second);
    if (!wins)
        nim_add_cell(e, "none: it needs more stones");
    else
        nim_add_cell(e, "take %" PRIu64, move.parts[0].take);
}

static void explain(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *e) {
    pair p = pair_of(position);
    explain_pairs(work->rules->misere, e);
    if (answer->outcome == NIM_LOSS) {
        nim_add_step(e, NIM_TOPIC_MOVES, "See why nothing works",
                     "%" PRIu64 " %" PRIu64 " is the lost pair with difference %" PRIu64
                     ". Any move keeps the size of one pile, or else the difference, and no other "
                     "lost pair has either. So it leaves the opponent a position that is won.",
                     p.first, p.second, difference_of(p));
        return;
    }
    nim_add_step(e, NIM_TOPIC_MOVES, "Find the move",
                 "Leave a lost pair. A move on one pile keeps the size of the other, and a move on "
                 "both keeps their difference. Just one lost pair has each size, and just one has "
                 "each difference, so there are only three pairs to try.");
    nim_add_column(e, "take from", NIM_COLUMN_TEXT);
    nim_add_column(e, "keeps", NIM_COLUMN_TEXT);
    nim_add_column(e, "lost pair", NIM_COLUMN_TEXT);
    nim_add_column(e, "move", NIM_COLUMN_TEXT);
    explain_way(work->rules, p, FROM_FIRST, e);
    explain_way(work->rules, p, FROM_SECOND, e);
    explain_way(work->rules, p, FROM_BOTH, e);
}

const nim_method nim_wythoff_method = {
    .name = "theorem",
    .suits = nim_is_wythoff,
    .judge = judge,
    .winning_moves = winning_moves,
    .pace = pace,
    .explain = explain,
    .nim_value = nim_value,
};
