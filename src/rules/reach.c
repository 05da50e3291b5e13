#include "rules/reach.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/family.h"
#include "rules/table.h"

enum {
    MAX_WEIGHT = 512, /* of a position that splits: see count_partitions */
};

/* Tries each small pile on its own. No split of a larger one is counted, so none need be seen. */
nim_reach nim_reach_for(const nim_rules *rules) {
    nim_reach reach = {.rules = rules, .least_live = 1};
    if (rules->traits.ordered)
        return reach;
    nim_size pile = 1;
    nim_position alone = {.piles = &pile, .count = 1};
    while (pile < MAX_WEIGHT && !nim_rules_can_move(rules, &alone))
        pile++;
    reach.least_live = pile;

    /* Moves come smallest first, and the largest pile has every kind of split. */
    pile = MAX_WEIGHT;
    nim_move move;
    move.count = 0;
    while (rules->traits.splits && nim_rules_next_move(rules, &alone, &move))
        if (move.parts[0].left) {
            reach.split_cost = move.parts[0].take;
            break;
        }
    return reach;
}

void nim_reach_free(nim_reach *reach) {
    nim_position_free(&reach->sorted);
    free(reach->ways);
}

/* Sorted positions that fit inside the sorted `piles`. ways[x] counts the choices for the piles so
 * far in which none is above x; it has a place for each size up to the second largest pile. */
static double count_sorted(const nim_size *piles, size_t count, double *ways, double enough) {
    nim_size top = 0;
    ways[0] = 1;
    for (size_t i = 0; i + 1 < count && ways[top] <= enough; i++) {
        for (; top < piles[i]; top++)
            ways[top + 1] = ways[top];
        for (nim_size x = 1; x <= top; x++)
            ways[x] += ways[x - 1];
    }
    double total = (double)(piles[count - 1] - top) * ways[top];
    for (nim_size x = 0; x <= top; x++)
        total += ways[x];
    return total;
}

/* No sorted position stands for more than n! unsorted ones, which gives a quick lower bound. */
static bool is_plainly_more(const nim_position *position, double enough) {
    double unsorted = 1, orders = 1;
    for (size_t i = 0, filled = 0; i < position->count && filled < 16; i++) {
        if (position->piles[i] == 0)
            continue;
        unsorted *= (double)position->piles[i] + 1;
        orders *= (double)++filled;
        if (unsorted > enough * orders)
            return true;
    }
    return false;
}

/* In a game where piles only shrink: those in reach->sorted. */
static nim_status count_smaller(nim_reach *reach, double enough, double *count, nim_error *error) {
    nim_position *sorted = &reach->sorted;
    nim_position_sort(sorted, reach->least_live);
    nim_size second = sorted->count > 1 ? sorted->piles[sorted->count - 2] : 0;
    *count = sorted->count ? INFINITY : 1;
    if (sorted->count == 0 || (double)second * (double)second / 2 > enough)
        return NIM_OK;
    if (!NIM_RESERVE(reach->ways, reach->ways_capacity, (size_t)second + 1))
        return NIM_OUT_OF_MEMORY(error);
    *count = count_sorted(sorted->piles, sorted->count, reach->ways, enough);
    return NIM_OK;
}

/* In a game where piles split. Let a live pile weigh its stones plus the cost of a split; then no
 * move adds weight. So count the ways to make up at most this weight, from piles no larger than the
 * largest. */
static double count_partitions(const nim_reach *reach, const nim_position *position,
                               double enough) {
    nim_size weight = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_size pile = position->piles[i];
        if (pile >= reach->least_live && (weight += pile + reach->split_cost) > MAX_WEIGHT)
            return INFINITY;
    }
    nim_size top = nim_largest_pile(position);
    double ways[MAX_WEIGHT + 1];
    for (nim_size n = 0; n <= weight; n++)
        ways[n] = 1;
    for (nim_size pile = reach->least_live; pile <= top && ways[weight] <= enough; pile++)
        for (nim_size heft = pile + reach->split_cost, n = heft; n <= weight; n++)
            ways[n] += ways[n - heft];
    return ways[weight];
}

/* On a staircase, the numbers of stones at or above each step are sorted, and only shrink. */
static void add_up_from_the_top(nim_position *position) {
    for (size_t i = position->count; i-- > 1;)
        if ((position->piles[i - 1] += position->piles[i]) > NIM_MAX_STONES)
            position->piles[i - 1] = NIM_MAX_STONES;
}

static double count_ordered(const nim_position *position, double enough) {
    double count = 1;
    for (size_t i = 0; i < position->count && count <= enough; i++)
        count *= (double)position->piles[i] + 1;
    return count;
}

nim_status nim_count_reachable(nim_reach *reach, const nim_position *position, double enough,
                               double *count, nim_error *error) {
    nim_traits traits = reach->rules->traits;
    if (traits.splits) {
        *count = count_partitions(reach, position, enough);
    } else if (traits.ordered && !traits.descends) {
        *count = count_ordered(position, enough);
    } else if (is_plainly_more(position, enough)) {
        *count = INFINITY;
    } else {
        NIM_TRY(nim_position_assign(&reach->sorted, position, error));
        if (traits.descends)
            add_up_from_the_top(&reach->sorted);
        return count_smaller(reach, enough, count, error);
    }
    return NIM_OK;
}
