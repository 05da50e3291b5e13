/* Alpha-beta search in its negamax form: every score is for the player to move, so a move is worth
 * minus the score of the position that it leaves. */
#include <stdlib.h>

#include "base/error.h"
#include "rules/moving.h"
#include "rules/table.h"
#include "strategies/builtin.h"
#include "strategies/thinking.h"

enum {
    LOST = -1,
    UNCLEAR = 0, /* the search stopped before the game did */
    WON = 1,
    MAX_CANDIDATES = 256,
};

/* A table entry. A win or a loss holds at any depth. An unclear score holds only to the depth
 * above these bits, and after a cut-off it is only a bound. */
enum {
    IS_WON = 1,
    IS_LOST = 2,
    NOT_WON = 4,
    NOT_LOST = 8,
    DEPTH_SHIFT = 4,
};

typedef struct {
    unsigned depth;
    uint64_t positions;

    const nim_rules *rules;
    uint64_t budget; /* positions left for this move */
    nim_position position;
    nim_move_list candidates;
    nim_table seen;
} minimax;

static bool recall(uint32_t entry, unsigned depth, int alpha, int beta, int *score) {
    *score = entry == IS_WON ? WON : entry == IS_LOST ? LOST : UNCLEAR;
    if (*score != UNCLEAR)
        return true;
    return entry >> DEPTH_SHIFT >= depth && (entry & NOT_WON || beta <= UNCLEAR) &&
           (entry & NOT_LOST || alpha >= UNCLEAR);
}

static uint32_t entry_for(int score, unsigned depth, int alpha, int beta) {
    if (score != UNCLEAR)
        return score == WON ? IS_WON : IS_LOST;
    return depth << DEPTH_SHIFT | (beta > UNCLEAR ? NOT_WON : 0) | (alpha < UNCLEAR ? NOT_LOST : 0);
}

static nim_status search(minimax *m, unsigned depth, int alpha, int beta, int *score,
                         nim_error *error);

static nim_status score_move(minimax *m, const nim_move *move, unsigned depth, int alpha, int beta,
                             int *score, nim_error *error) {
    NIM_TRY(nim_make_move(m->rules, &m->position, move, error));
    NIM_TRY(search(m, depth - 1, -beta, -alpha, score, error));
    nim_rules_revert(m->rules, &m->position, move);
    *score = -*score;
    return NIM_OK;
}

static nim_status search(minimax *m, unsigned depth, int alpha, int beta, int *score,
                         nim_error *error) {
    m->budget -= m->budget > 0;
    nim_move move;
    move.count = 0;
    *score = UNCLEAR;
    if (!nim_rules_next_move(m->rules, &m->position, &move))
        *score = nim_rules_misere(m->rules) ? WON : LOST;
    if (*score != UNCLEAR || depth == 0)
        return NIM_OK;
    uint32_t *entry;
    NIM_TRY(nim_table_entry(&m->seen, m->rules, &m->position, &entry, error));
    if (recall(*entry, depth, alpha, beta, score))
        return NIM_OK;

    int best = LOST;
    do {
        if (m->budget == 0) {
            *score = UNCLEAR;
            return NIM_OK;
        }
        NIM_TRY(score_move(m, &move, depth, best > alpha ? best : alpha, beta, score, error));
        if (*score > best)
            best = *score;
    } while (best < beta && nim_rules_next_move(m->rules, &m->position, &move));

    NIM_TRY(nim_table_entry(&m->seen, m->rules, &m->position, &entry, error));
    *entry = entry_for(best, depth, alpha, beta);
    *score = best;
    return NIM_OK;
}

/* Changes `best_move` only for a move that is not seen to lose. So when a deeper search finds that
 * all of them lose, the move that held out longest stays. */
static nim_status search_root(minimax *m, unsigned depth, size_t first, nim_move *best_move,
                              int *best, nim_error *error) {
    *best = LOST;
    for (size_t i = 0; i < m->candidates.count && *best < WON; i++) {
        nim_move move;
        int score;
        nim_move_list_get(&m->candidates, (first + i) % m->candidates.count, &move);
        NIM_TRY(score_move(m, &move, depth, *best, WON, &score, error));
        if (score > *best) {
            *best = score;
            *best_move = move;
        }
    }
    return NIM_OK;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    minimax *m = state;
    nim_rules_sample_move(turn->rules, turn->position, &turn->random, move);
    if (!nim_is_worth_thinking(turn))
        return NIM_OK;
    uint64_t budget = m->budget = nim_scale_budget(m->positions, turn->position);
    m->rules = turn->rules;
    m->candidates.count = 0;
    nim_table_clear(&m->seen);
    bool complete;
    NIM_TRY(nim_position_assign(&m->position, turn->position, error));
    NIM_TRY(nim_list_candidates(m->rules, &m->position, &turn->random, MAX_CANDIDATES,
                                &m->candidates, &complete, error));

    /* Shallow searches come first, so that a budget that runs out still leaves a sound move. */
    size_t first = (size_t)nim_random_below(&turn->random, m->candidates.count);
    int score = UNCLEAR;
    for (unsigned depth = 0; depth < m->depth && score == UNCLEAR && m->budget > 0;) {
        depth = 2 * depth + 1 < m->depth ? 2 * depth + 1 : m->depth;
        NIM_TRY(search_root(m, depth, first, move, &score, error));
    }
    turn->effort = budget - m->budget;
    return NIM_OK;
}

static nim_status create(void **state, const uint64_t *options, nim_error *error) {
    minimax *m = *state = malloc(sizeof *m);
    if (!m)
        return NIM_OUT_OF_MEMORY(error);
    *m = (minimax){.depth = (unsigned)options[0], .positions = options[1]};
    return NIM_OK;
}

static void destroy(void *state) {
    minimax *m = state;
    nim_position_free(&m->position);
    nim_move_list_free(&m->candidates);
    nim_table_free(&m->seen);
    free(m);
}

const nim_strategy nim_minimax_strategy = {
    .name = "minimax",
    .summary = "Searches every line a fixed number of moves ahead, with alpha-beta pruning.",
    .tradeoff = "Exact once the end is within its depth; slower with each move of depth.",
    .options =
        {
            {"depth", "moves to look ahead", 16, 1, 200},
            {"positions", "the most positions to visit for one move", 200000, 1, 100000000},
        },
    .create = create,
    .choose = choose,
    .destroy = destroy,
};
