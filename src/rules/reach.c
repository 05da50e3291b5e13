#include "rules/reach.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"
#include "rules/family.h"

/* Sorted positions that fit inside the sorted `piles`. ways[x] counts the choices for the piles so
 * far in which none is above x; it starts as all zeros and has a place for each size up to the
 * second largest pile. */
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

/* In a game where piles only shrink. */
static nim_status count_smaller(const nim_position *position, double enough, double *count,
                                nim_error *error) {
    /* No sorted position stands for more than n! unsorted ones, which gives a quick lower bound. */
    size_t filled = 0;
    double at_least = 1;
    for (size_t i = 0; i < position->count && at_least <= enough; i++)
        if (position->piles[i])
            at_least *= ((double)position->piles[i] + 1) / (double)++filled;
    *count = at_least > enough ? INFINITY : 1;
    if (at_least > enough || filled == 0)
        return NIM_OK;

    nim_position sorted = {0};
    NIM_TRY(nim_position_assign(&sorted, position, error));
    nim_sort_sizes(sorted.piles, sorted.count);
    const nim_size *piles = sorted.piles + sorted.count - filled;
    nim_size second = filled > 1 ? piles[filled - 2] : 0;
    nim_status status = NIM_OK;
    *count = INFINITY;
    if ((double)second * (double)second / 2 <= enough) {
        double *ways = calloc((size_t)second + 1, sizeof *ways);
        if (ways)
            *count = count_sorted(piles, filled, ways, enough);
        else
            status = NIM_OUT_OF_MEMORY(error);
        free(ways);
    }
    nim_position_free(&sorted);
    return status;
}

/* In a game where piles split: the ways to share out at most so many stones, in piles no larger
 * than the largest. */
static nim_status count_partitions(const nim_position *position, double enough, double *count,
                                   nim_error *error) {
    (void)enough, (void)error;
    enum {
        MOST = 200
    };
    nim_size stones = 0, top = 0;
    for (size_t i = 0; i < position->count && stones <= MOST; i++) {
        stones += position->piles[i];
        top = position->piles[i] > top ? position->piles[i] : top;
    }
    *count = INFINITY;
    if (stones > MOST)
        return NIM_OK;
    double ways[MOST + 1] = {1};
    for (nim_size pile = 1; pile <= top; pile++)
        for (nim_size n = pile; n <= stones; n++)
            ways[n] += ways[n - pile];
    *count = 0;
    for (nim_size n = 0; n <= stones; n++)
        *count += ways[n];
    return NIM_OK;
}

/* On a staircase, the numbers of stones at or above each step are sorted, and only shrink. */
static nim_status count_lower(const nim_position *position, double enough, double *count,
                              nim_error *error) {
    nim_position above = {0};
    NIM_TRY(nim_position_assign(&above, position, error));
    for (size_t i = above.count; i-- > 1;)
        if ((above.piles[i - 1] += above.piles[i]) > NIM_MAX_STONES)
            above.piles[i - 1] = NIM_MAX_STONES;
    nim_status status = count_smaller(&above, enough, count, error);
    nim_position_free(&above);
    return status;
}

nim_status nim_count_reachable(const nim_rules *rules, const nim_position *position, double enough,
                               double *count, nim_error *error) {
    if (rules->traits.splits)
        return count_partitions(position, enough, count, error);
    if (rules->traits.descends)
        return count_lower(position, enough, count, error);
    if (!rules->traits.ordered)
        return count_smaller(position, enough, count, error);
    *count = 1;
    for (size_t i = 0; i < position->count; i++)
        *count *= (double)position->piles[i] + 1;
    return NIM_OK;
}
