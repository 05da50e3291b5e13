#include "misere/candidate.h"

bool nim_candidate_start(nim_candidate *c, nim_budget *budget, uint32_t order, uint32_t last_heap) {
    *c = (nim_candidate){
        .pool = {budget}, .order = order, .last_heap = last_heap, .values_capacity = last_heap + 1};
    return NIM_TAKE_ZEROS(&c->pool, c->losing, order) &&
           NIM_TAKE_ZEROS(&c->pool, c->values, c->values_capacity) &&
           NIM_TAKE_ZEROS(&c->pool, c->times, order) && NIM_TAKE(&c->pool, c->reps, order);
}

void nim_candidate_free(nim_candidate *c) {
    nim_pool_free(&c->pool);
    *c = (nim_candidate){0};
}

nim_element nim_candidate_multiply(const nim_candidate *c, nim_element x, nim_element y) {
    for (; !c->times[y]; y = c->reps[y].parent)
        x = nim_times_heap(c, c->reps[y].heap)[x];
    return c->times[y][x];
}

bool nim_candidate_add_heap(nim_candidate *c, nim_element value) {
    if (!NIM_POOL_RESERVE(&c->pool, c->values, c->values_capacity, (size_t)c->last_heap + 2))
        return false;
    if (!c->times[value]) {
        nim_element *row;
        if (!NIM_TAKE(&c->pool, row, c->order))
            return false;
        row[0] = value;
        for (nim_element y = 1; y < c->order; y++)
            row[y] = nim_times_heap(c, c->reps[y].heap)[row[c->reps[y].parent]];
        c->times[value] = row;
    }
    c->values[++c->last_heap] = value;
    return true;
}

/* Floyd's tortoise and hare. */
nim_cycle nim_cycle_of(const nim_candidate *c, size_t heap) {
    const nim_element *next = nim_times_heap(c, heap);
    nim_element slow = next[0], fast = next[slow];
    for (; slow != fast; fast = next[next[fast]])
        slow = next[slow];
    nim_cycle cycle = {0, 1};
    for (slow = 0; slow != fast; slow = next[slow], fast = next[fast])
        cycle.index++;
    for (fast = next[slow]; fast != slow; fast = next[fast])
        cycle.period++;
    return cycle;
}

/* A heap whose value smaller heaps cannot make. Only these appear in representatives. */
typedef struct {
    const nim_element *times;
    uint32_t heap;
} generator;

/* Depth first, and smaller heaps first, is dictionary order. This lists the representatives that
 * begin with the last of the generators. `added` says which generator each one ends with. */
static uint32_t list_branch(const generator *generators, uint32_t last, bool *seen, uint32_t *added,
                            nim_rep *reps, uint32_t count) {
    uint32_t at = 0, next = last;
    added[0] = last;
    do {
        nim_element value = generators[next].times[reps[at].value];
        if (!seen[value]) {
            seen[value] = true;
            reps[count] = (nim_rep){at, generators[next].heap, value};
            added[count] = next;
            at = count++;
            next = 0;
            continue;
        }
        for (; at != 0 && next == added[at]; at = reps[at].parent)
            next = added[at];
        next++;
    } while (at != 0);
    return count;
}

uint32_t nim_list_reps(const nim_candidate *c, const bool *barred, nim_rep *reps) {
    nim_pool pool = {c->pool.budget};
    generator *generators;
    uint32_t *added, count = 0;
    bool *seen;
    if (nim_spend(pool.budget, 4 * (uint64_t)c->order + c->last_heap) &&
        NIM_TAKE(&pool, generators, c->last_heap) && NIM_TAKE(&pool, added, c->order) &&
        NIM_TAKE_ZEROS(&pool, seen, c->order)) {
        reps[count++] = (nim_rep){0};
        seen[0] = true;
        for (uint32_t heap = 1, found = 0; heap <= c->last_heap; heap++) {
            if (seen[c->values[heap]] || (barred && barred[heap]))
                continue;
            generators[found] = (generator){nim_times_heap(c, heap), heap};
            count = list_branch(generators, found++, seen, added, reps, count);
        }
    }
    nim_pool_free(&pool);
    return count;
}
