/* Q-learning by self-play. A move is worth minus the value of the position that it leaves, so the
 * table holds positions and not pairs of position and move. The game has no chance in it, so the
 * best learning rate is 1: each update replaces the old value.
 *
 * It trains once for each "board" that it meets: a number of piles and a bound on their size. The
 * training has a fixed seed, so what it plays never depends on what it was asked before. */
#include <stdlib.h>

#include "base/error.h"
#include "rules/moving.h"
#include "rules/table.h"
#include "strategies/builtin.h"
#include "strategies/thinking.h"

enum {
    CERTAIN = 1 << 20, /* the value of a finished game that is won; 0 is "no idea" */
    MAX_CANDIDATES = 64,
    LOOKS_AN_EPISODE = 100, /* on average; this bounds the time and the table */
    BOARDS_KEPT = 16,
};

typedef struct {
    size_t piles;
    nim_size bound;
    nim_table values; /* for the player to move */
} board;

typedef struct {
    uint64_t episodes, explore;

    nim_rules *rules; /* those that the boards were trained for */
    board boards[BOARDS_KEPT];
    size_t boards_trained;
    uint64_t looks;
    nim_position position;
    nim_move_list candidates;
} learner;

static nim_status value_after(learner *l, board *b, const nim_move *move, int32_t *value,
                              nim_error *error) {
    NIM_TRY(nim_make_move(l->rules, &l->position, move, error));
    uint32_t *entry;
    NIM_TRY(nim_table_entry(&b->values, l->rules, &l->position, &entry, error));
    *value = (int32_t)*entry;
    if (*value == 0 && !nim_rules_can_move(l->rules, &l->position))
        *value = nim_rules_misere(l->rules) ? CERTAIN : -CERTAIN;
    nim_rules_revert(l->rules, &l->position, move);
    l->looks += nim_step_cost(&l->position); /* which grows, in a game that splits piles */
    return NIM_OK;
}

/* The move with the highest Q, and that Q. Ties go by chance. */
static nim_status best_move(learner *l, board *b, nim_random *random, nim_move *best, int32_t *q,
                            nim_error *error) {
    bool complete;
    l->candidates.count = 0;
    NIM_TRY(nim_list_candidates(l->rules, &l->position, random, MAX_CANDIDATES, &l->candidates,
                                &complete, error));
    size_t count = l->candidates.count, first = (size_t)nim_random_below(random, count);
    *q = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        nim_move move;
        int32_t value;
        nim_move_list_get(&l->candidates, (first + i) % count, &move);
        NIM_TRY(value_after(l, b, &move, &value, error));
        if (-value > *q) {
            *q = -value;
            *best = move;
        }
    }
    return NIM_OK;
}

static nim_status play_episode(learner *l, board *b, uint64_t max_looks, nim_random *random,
                               nim_error *error) {
    l->position.count = 0;
    for (size_t i = 0; i < b->piles; i++)
        NIM_TRY(nim_position_add(&l->position, nim_random_below(random, b->bound + 1), error));
    if (nim_rules_check_position(l->rules, &l->position, NULL) != NIM_OK)
        return NIM_OK; /* chance dealt piles that this game does not allow */
    while (l->looks < max_looks && nim_rules_can_move(l->rules, &l->position)) {
        nim_move move;
        int32_t q;
        uint32_t *entry;
        NIM_TRY(best_move(l, b, random, &move, &q, error));
        NIM_TRY(nim_table_entry(&b->values, l->rules, &l->position, &entry, error));
        *entry = (uint32_t)(q - q / 64); /* the discount: win soon, lose late */
        if (nim_random_below(random, 100) < l->explore)
            nim_rules_sample_move(l->rules, &l->position, random, &move);
        NIM_TRY(nim_make_move(l->rules, &l->position, &move, error));
    }
    return NIM_OK;
}

static nim_status find_board(learner *l, const nim_position *position, board **found,
                             nim_error *error) {
    nim_size bound = 7, largest = nim_largest_pile(position);
    while (bound < largest)
        bound = 2 * bound + 1;
    for (*found = l->boards; *found < l->boards + BOARDS_KEPT; ++*found)
        if ((*found)->piles == position->count && (*found)->bound == bound)
            return NIM_OK;

    board *kept = *found = &l->boards[l->boards_trained++ % BOARDS_KEPT];
    nim_table_free(&kept->values);
    *kept = (board){0};
    board fresh = {.piles = position->count, .bound = bound};
    nim_random random = nim_random_stream(bound, position->count);
    uint64_t max_looks = l->episodes * LOOKS_AN_EPISODE;
    nim_status status = NIM_OK;
    l->looks = 0;
    for (uint64_t i = 0; i < l->episodes && l->looks < max_looks && status == NIM_OK; i++)
        status = play_episode(l, &fresh, max_looks, &random, error);
    if (status == NIM_OK)
        *kept = fresh;
    else
        nim_table_free(&fresh.values);
    return status;
}

static void forget(learner *l) {
    for (size_t i = 0; i < BOARDS_KEPT; i++) {
        nim_table_free(&l->boards[i].values);
        l->boards[i] = (board){0};
    }
    nim_rules_free(l->rules);
    l->rules = NULL;
}

static nim_status choose(void *state, nim_turn *turn, nim_move *move, nim_error *error) {
    if (!nim_is_worth_thinking(turn))
        return nim_random_strategy.choose(NULL, turn, move, error);
    learner *l = state;
    /* Every position that it looks at in play joins a table, so start afresh now and then. */
    if (!l->rules || !nim_rules_equal(l->rules, turn->rules) ||
        l->looks > 20 * l->episodes * LOOKS_AN_EPISODE) {
        forget(l);
        NIM_TRY(nim_rules_clone(&l->rules, turn->rules, error));
    }
    board *b;
    int32_t q;
    NIM_TRY(find_board(l, turn->position, &b, error));
    NIM_TRY(nim_position_assign(&l->position, turn->position, error));
    return best_move(l, b, &turn->random, move, &q, error);
}

static nim_status create(void **state, const uint64_t *options, nim_error *error) {
    learner *l = *state = malloc(sizeof *l);
    if (!l)
        return NIM_OUT_OF_MEMORY(error);
    *l = (learner){.episodes = options[0], .explore = options[1]};
    return NIM_OK;
}

static void destroy(void *state) {
    learner *l = state;
    forget(l);
    nim_position_free(&l->position);
    nim_move_list_free(&l->candidates);
    free(l);
}

const nim_strategy nim_q_learning_strategy = {
    .name = "q-learning",
    .summary = "Learns a table of values by playing against itself, then follows it.",
    .tradeoff = "Slow to start and then instant. It knows only the positions that it has met.",
    .options =
        {
            {"episodes", "games of self-play to train on", 3000, 1, 1000000},
            {"explore", "percent of training moves made at random", 30, 0, 100},
        },
    .create = create,
    .choose = choose,
    .destroy = destroy,
};
