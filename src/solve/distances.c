#include "solve/distances.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "base/limits.h"

#define NO_REPLY UINT32_MAX

bool nim_distance_better(uint32_t a, uint32_t b, bool misere) {
    bool a_beats_them = !nim_distance_wins(a, misere), b_beats_them = !nim_distance_wins(b, misere);
    if (a_beats_them != b_beats_them)
        return a_beats_them;
    return a_beats_them ? a < b : a > b;
}

static nim_status descend(nim_distances *d, nim_move *move, nim_error *error) {
    NIM_TRY(nim_move_list_add(&d->path, move, error));
    if (!NIM_RESERVE(d->best, d->best_capacity, d->path.count + 1))
        return NIM_OUT_OF_MEMORY(error);
    d->best[d->path.count] = NO_REPLY;
    move->count = 0;
    return NIM_OK;
}

/* Depth first, on a stack of our own: a game can last for more moves than the C stack has room. */
static nim_status search(nim_distances *d, const nim_rules *rules, const nim_progress *progress,
                         uint32_t *distance, nim_error *error) {
    bool misere = nim_rules_misere(rules);
    nim_move move;
    move.count = 0;
    for (;;) {
        uint32_t *entry;
        if (nim_rules_next_move(rules, &d->position, &move)) {
            NIM_TRY(nim_rules_apply(rules, &d->position, &move, error));
            NIM_TRY(nim_table_entry(&d->known, rules, &d->position, &entry, error));
            if (*entry == 0) {
                if (d->known.count % 4096 == 0)
                    NIM_TRY(nim_report(progress, "positions searched", d->known.count, 0, error));
                NIM_TRY(descend(d, &move, error));
                continue;
            }
        } else {
            uint32_t reply = d->best[d->path.count];
            *distance = reply == NO_REPLY ? 0 : reply + 1;
            NIM_TRY(nim_table_entry(&d->known, rules, &d->position, &entry, error));
            *entry = *distance + 1;
            if (d->path.count == 0)
                return NIM_OK;
            nim_move_list_get(&d->path, --d->path.count, &move);
        }
        /* `move` leads to the position of `entry`, whose distance is now known. */
        uint32_t *best = &d->best[d->path.count];
        if (*best == NO_REPLY || nim_distance_better(*entry - 1, *best, misere))
            *best = *entry - 1;
        nim_rules_revert(rules, &d->position, &move);
    }
}

nim_status nim_distance_of(nim_distances *distances, const nim_rules *rules,
                           const nim_position *position, const nim_progress *progress,
                           uint32_t *distance, nim_error *error) {
    uint32_t *entry;
    NIM_TRY(nim_table_entry(&distances->known, rules, position, &entry, error));
    if (*entry) {
        *distance = *entry - 1;
        return NIM_OK;
    }
    /* Empty piles would only slow the search down. */
    bool keep_empty = nim_rules_traits(rules).ordered;
    distances->position.count = distances->path.count = 0;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] || keep_empty)
            NIM_TRY(nim_position_add(&distances->position, position->piles[i], error));
    if (!NIM_RESERVE(distances->best, distances->best_capacity, 1))
        return NIM_OUT_OF_MEMORY(error);
    distances->best[0] = NO_REPLY;
    return search(distances, rules, progress, distance, error);
}

void nim_distances_free(nim_distances *distances) {
    nim_table_free(&distances->known);
    nim_position_free(&distances->position);
    nim_move_list_free(&distances->path);
    free(distances->best);
}
