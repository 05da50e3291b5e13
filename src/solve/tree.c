#include "solve/tree.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"
#include "rules/family.h"

enum {
    STEPS_BETWEEN_CHECKS = 1024,
    SEARCHES_KEPT = 16, /* the table holds this many of the largest searches, then starts over */
};

/* Where an earlier position's piles and scores start. */
typedef struct nim_tree_level {
    size_t piles, scores;
} level;

uint32_t nim_score_distance(uint32_t *options, size_t count, bool misere) {
    uint32_t fastest_win = UINT32_MAX, slowest = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t moves = options[i] + 1;
        uint32_t if_it_wins = nim_distance_wins(moves, misere) ? moves : UINT32_MAX;
        fastest_win = if_it_wins < fastest_win ? if_it_wins : fastest_win;
        slowest = moves > slowest ? moves : slowest;
    }
    return fastest_win < UINT32_MAX ? fastest_win : slowest;
}

/* Moves each value to the place with its own number, and looks for the first place that has none.
 */
uint32_t nim_score_nim_value(uint32_t *options, size_t count, bool misere) {
    (void)misere;
    for (size_t i = 0; i < count; i++)
        for (uint32_t value = options[i]; value < count && options[value] != value;) {
            uint32_t displaced = options[value];
            options[value] = value;
            value = displaced;
        }
    uint32_t least = 0;
    while (least < count && options[least] == least)
        least++;
    return least;
}

/* A table that is about to grow holds its old slots and twice as many new ones. */
static uint64_t peak_bytes(const nim_tree *t) {
    return 3 * (uint64_t)nim_table_bytes(&t->known) + t->pile_capacity * sizeof *t->piles +
           t->score_capacity * sizeof *t->scores +
           t->level_capacity * (sizeof(level) + sizeof(size_t) + sizeof(nim_part));
}

static nim_status check_limits(nim_tree *t, nim_error *error) {
    double now = nim_clock();
    if (t->deadline == 0)
        t->deadline = now + (double)t->limits->seconds;
    if (now > t->deadline)
        return NIM_FAIL(error, NIM_LIMIT,
                        "the search took more than %" PRIu64 " s; --time-limit raises that",
                        t->limits->seconds);
    if (peak_bytes(t) > t->limits->memory_bytes)
        return NIM_FAIL(error, NIM_LIMIT,
                        "the search needs more than %" PRIu64 " MB; --memory-limit raises that",
                        t->limits->memory_bytes >> 20);
    return nim_report(&t->limits->progress, "positions searched", t->known.count, 0, error);
}

/* Makes `option` what the move leads to, and finds its entry. */
static inline nim_status look_at(nim_tree *t, const nim_position *position, const nim_move *move,
                                 uint32_t **entry, nim_error *error) {
    NIM_TRY(nim_position_assign(&t->option, position, error));
    if (move)
        NIM_TRY(nim_rules_apply(t->rules, &t->option, move, error));
    if (!t->rules->traits.ordered)
        nim_position_sort(&t->option, t->least_live);
    return nim_table_entry_as_given(&t->known, t->rules, &t->option, entry, error);
}

/* Equal piles have the same options, so one of them will do. */
static bool is_repeat(const nim_tree *t, const nim_move *move) {
    size_t index = move->parts[0].index;
    return index > 0 && t->here.piles[index] == t->here.piles[index - 1] && move->count == 1 &&
           !t->rules->traits.ordered;
}

static void step_into_option(nim_tree *t) {
    nim_position left = t->here;
    t->here = t->option;
    t->option = left;
}

static nim_status descend(nim_tree *t, const nim_move *move, size_t first_score, nim_error *error) {
    if (++t->steps % STEPS_BETWEEN_CHECKS == 0)
        NIM_TRY(check_limits(t, error));
    size_t depth = t->path.count;
    if (!NIM_RESERVE(t->levels, t->level_capacity, depth + 1) ||
        !NIM_RESERVE(t->piles, t->pile_capacity, t->pile_count + t->here.count))
        return NIM_OUT_OF_MEMORY(error);
    t->levels[depth] = (level){t->pile_count, first_score};
    memcpy(t->piles + t->pile_count, t->here.piles, t->here.count * sizeof *t->piles);
    t->pile_count += t->here.count;
    step_into_option(t);
    return nim_move_list_add(&t->path, move, error);
}

static nim_status ascend(nim_tree *t, nim_move *move, size_t *first_score, nim_error *error) {
    nim_move_list_get(&t->path, --t->path.count, move);
    level above = t->levels[t->path.count];
    nim_position saved = {.piles = t->piles + above.piles, .count = t->pile_count - above.piles};
    t->pile_count = above.piles;
    *first_score = above.scores;
    return nim_position_assign(&t->here, &saved, error);
}

/* Depth first, on a stack of our own: a game can last for more moves than the C stack has room. */
static nim_status search(nim_tree *t, uint32_t *score, nim_error *error) {
    size_t first_score = t->score_count = t->pile_count = t->path.count = 0;
    nim_move move;
    move.count = 0;
    for (;;) {
        if (!NIM_RESERVE(t->scores, t->score_capacity, t->score_count + 1))
            return NIM_OUT_OF_MEMORY(error);
        uint32_t *entry;
        if (nim_rules_next_move(t->rules, &t->here, &move)) {
            if (is_repeat(t, &move))
                continue;
            NIM_TRY(look_at(t, &t->here, &move, &entry, error));
            if (*entry) {
                t->scores[t->score_count++] = *entry - 1;
                continue;
            }
            NIM_TRY(descend(t, &move, first_score, error));
            first_score = t->score_count;
            move.count = 0;
            continue;
        }
        *score =
            t->scoring(t->scores + first_score, t->score_count - first_score, t->rules->misere);
        NIM_TRY(nim_table_entry_as_given(&t->known, t->rules, &t->here, &entry, error));
        *entry = *score + 1;
        if (t->path.count == 0)
            return NIM_OK;
        t->score_count = first_score;
        t->scores[t->score_count++] = *score;
        NIM_TRY(ascend(t, &move, &first_score, error));
    }
}

void nim_tree_begin(nim_tree *tree) {
    tree->deadline = 0;
    if (tree->known.count / SEARCHES_KEPT > tree->limits->search_positions ||
        peak_bytes(tree) > tree->limits->memory_bytes / 2) {
        nim_tree_free(tree);
        *tree = (nim_tree){tree->rules, tree->limits, tree->scoring, tree->least_live};
    }
}

nim_status nim_tree_score(nim_tree *tree, const nim_position *position, const nim_move *move,
                          uint32_t *score, nim_error *error) {
    uint32_t *entry;
    NIM_TRY(look_at(tree, position, move, &entry, error));
    *score = *entry - 1;
    if (*entry)
        return NIM_OK;
    step_into_option(tree);
    return search(tree, score, error);
}

void nim_tree_free(nim_tree *tree) {
    nim_table_free(&tree->known);
    nim_position_free(&tree->here);
    nim_position_free(&tree->option);
    nim_move_list_free(&tree->path);
    free(tree->levels);
    free(tree->piles);
    free(tree->scores);
}
