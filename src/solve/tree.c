#include "solve/tree.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"
#include "rules/family.h"
#include "rules/moving.h"

enum {
    STEPS_BETWEEN_CHECKS = 1024,
    SEARCHES_KEPT = 16, /* the table holds this many of the largest searches, then starts over */
};

/* A position on the path: where its entries in the stacks start. */
typedef struct nim_tree_level {
    size_t piles, scores, advice;
    bool is_won; /* known only with a guide */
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
        NIM_TRY(nim_make_move(t->rules, &t->option, move, error));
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

/* Starts on the position `here`. */
static nim_status enter(nim_tree *t, bool is_won, level *now, nim_move *move, nim_error *error) {
    *now = (level){t->pile_count, t->score_count, t->advice.winning_moves.count, is_won};
    move->count = 0;
    if (++t->steps % STEPS_BETWEEN_CHECKS == 0)
        NIM_TRY(check_limits(t, error));
    if (!is_won)
        return NIM_OK;
    nim_move_sink sink = {&t->advice, SIZE_MAX, NIM_OK};
    NIM_TRY(t->guide->method->winning_moves(&t->guide->work, &t->here, &sink, error));
    return sink.status == NIM_OK ? NIM_OK : NIM_OUT_OF_MEMORY(error);
}

static bool next_to_try(nim_tree *t, const level *now, nim_move *move) {
    nim_move_list *advice = &t->advice.winning_moves;
    if (!now->is_won)
        return nim_rules_next_move(t->rules, &t->here, move);
    if (advice->count == now->advice)
        return false;
    nim_move_list_get(advice, --advice->count, move);
    return true;
}

static nim_status descend(nim_tree *t, level *now, nim_move *move, nim_error *error) {
    size_t depth = t->path.count;
    if (!NIM_RESERVE(t->levels, t->level_capacity, depth + 1) ||
        !NIM_RESERVE(t->piles, t->pile_capacity, t->pile_count + t->here.count))
        return NIM_OUT_OF_MEMORY(error);
    NIM_TRY(nim_move_list_add(&t->path, move, error));
    t->levels[depth] = *now;
    memcpy(t->piles + t->pile_count, t->here.piles, t->here.count * sizeof *t->piles);
    t->pile_count += t->here.count;
    step_into_option(t);
    return enter(t, t->guide && !now->is_won, now, move, error);
}

static nim_status ascend(nim_tree *t, level *now, nim_move *move, nim_error *error) {
    nim_move_list_get(&t->path, --t->path.count, move);
    *now = t->levels[t->path.count];
    nim_position saved = {.piles = t->piles + now->piles, .count = t->pile_count - now->piles};
    t->pile_count = now->piles;
    return nim_position_assign(&t->here, &saved, error);
}

/* Depth first, on a stack of our own: a game can last for more moves than the C stack has room. */
static nim_status search(nim_tree *t, bool is_won, uint32_t *score, nim_error *error) {
    t->score_count = t->pile_count = t->path.count = t->advice.winning_moves.count = 0;
    level now;
    nim_move move;
    NIM_TRY(enter(t, is_won, &now, &move, error));
    for (;;) {
        if (!NIM_RESERVE(t->scores, t->score_capacity, t->score_count + 1))
            return NIM_OUT_OF_MEMORY(error);
        uint32_t *entry;
        if (next_to_try(t, &now, &move)) {
            if (is_repeat(t, &move))
                continue;
            NIM_TRY(look_at(t, &t->here, &move, &entry, error));
            if (*entry)
                t->scores[t->score_count++] = *entry - 1;
            else
                NIM_TRY(descend(t, &now, &move, error));
            continue;
        }
        *score = t->scoring(t->scores + now.scores, t->score_count - now.scores, t->rules->misere);
        NIM_TRY(nim_table_entry_as_given(&t->known, t->rules, &t->here, &entry, error));
        *entry = *score + 1;
        if (t->path.count == 0)
            return NIM_OK;
        t->score_count = now.scores;
        t->scores[t->score_count++] = *score;
        NIM_TRY(ascend(t, &now, &move, error));
    }
}

void nim_tree_begin(nim_tree *tree, nim_helper *guide) {
    tree->deadline = 0;
    if (tree->known.count / SEARCHES_KEPT > tree->limits->search_positions ||
        peak_bytes(tree) > tree->limits->memory_bytes / 2) {
        nim_tree_free(tree);
        *tree = (nim_tree){tree->rules, tree->limits, tree->scoring, tree->least_live};
    }
    tree->guide = guide;
}

nim_status nim_tree_score(nim_tree *tree, const nim_position *position, const nim_move *move,
                          uint32_t *score, nim_error *error) {
    uint32_t *entry;
    NIM_TRY(look_at(tree, position, move, &entry, error));
    *score = *entry - 1;
    if (*entry)
        return NIM_OK;
    step_into_option(tree);
    nim_outcome outcome = NIM_UNKNOWN;
    if (tree->guide)
        NIM_TRY(tree->guide->method->judge(&tree->guide->work, &tree->here, &outcome, error));
    return search(tree, outcome == NIM_WIN, score, error);
}

nim_status nim_tree_find_move(nim_tree *tree, const nim_position *position, uint32_t score,
                              nim_move *move, nim_error *error) {
    for (move->count = 0; nim_rules_next_move(tree->rules, position, move);) {
        uint32_t *entry;
        NIM_TRY(look_at(tree, position, move, &entry, error));
        if (*entry == score + 1)
            break;
    }
    return NIM_OK;
}

void nim_tree_free(nim_tree *tree) {
    nim_table_free(&tree->known);
    nim_position_free(&tree->here);
    nim_position_free(&tree->option);
    nim_move_list_free(&tree->path);
    nim_answer_free(&tree->advice);
    free(tree->levels);
    free(tree->piles);
    free(tree->scores);
}
