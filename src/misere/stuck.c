/* The search for a position that is called won, though every one of its heaps is stuck.
 *
 * Positions are spelt out heap by heap, in dictionary order. With each beginning goes a list of
 * endings: values that the heaps still to come could have, such that all heaps so far are stuck.
 * When 1 is among them, nothing more need come. What can follow depends only on the beginning's
 * value and the ending, so no such pair is followed twice, and the search is finite. */
#include "misere/verify.h"

typedef struct {
    nim_element value; /* of the heaps to come */
    nim_element whole; /* that, times the beginning's value */
} ending;

/* One heap of the position that is being spelt. */
typedef struct {
    uint32_t suspect, next_suspect; /* this heap, and the next to try after it */
    nim_element value;              /* of the heaps so far */
    size_t start, end;              /* of its endings */
    bool on_floor, on_ceiling;      /* whether that bound begins with the same heaps */
} level;

typedef struct {
    nim_verifier *v;
    nim_pool pool;
    const nim_heaps *floor;
    level *levels;
    size_t depth, levels_capacity;
    ending *endings;
    size_t endings_capacity;
    nim_element *contexts;
} search;

static const nim_divisions *divisions_by(nim_verifier *v, uint32_t heap) {
    nim_divisions *d = &v->divisions[v->c->values[heap]];
    uint32_t order = v->c->order;
    if (d->items)
        return d;
    if (!nim_spend(v->pool.budget, 2 * (uint64_t)order) ||
        !NIM_TAKE_ZEROS(&v->pool, d->starts, order + 1) || !NIM_TAKE(&v->pool, d->items, order))
        return NULL;
    const nim_element *times = nim_times_heap(v->c, heap);
    for (nim_element z = 0; z < order; z++)
        d->starts[times[z]]++;
    for (nim_element y = 1; y <= order; y++)
        d->starts[y] += d->starts[y - 1];
    for (nim_element z = order; z-- > 0;)
        d->items[--d->starts[times[z]]] = z;
    return d;
}

/* Lists the endings that are left when a suspect follows the level `from`, in the level `to`. */
static bool divide_endings(search *s, const level *from, level *to) {
    const nim_candidate *c = s->v->c;
    const nim_suspect *suspect = &s->v->suspects[to->suspect];
    const ending *old = s->endings + from->start, *old_end = s->endings + from->end;
    uint64_t steps = (uint64_t)(old_end - old) + 4;
    while (old < old_end && !nim_bits_have(suspect->wholes, old->whole))
        old++;
    if (old == old_end)
        return nim_spend(s->pool.budget, steps);
    const nim_divisions *d = divisions_by(s->v, suspect->heap);
    nim_bits *met = nim_stuck_contexts(s->v, to->value);
    if (!d || !met)
        return false;

    ending *fresh = s->endings + to->start;
    size_t count = 0;
    for (; old < old_end; old++) {
        if (!nim_bits_have(suspect->wholes, old->whole))
            continue;
        const nim_element *z = d->items + d->starts[old->value];
        for (; z < d->items + d->starts[old->value + 1] && *z < suspect->span; z++, steps += 2) {
            s->contexts[count] = *z;
            fresh[count] = (ending){*z, old->whole};
            count += !nim_bits_have(met, *z);
        }
    }
    /* The suspect's context is the beginning times the ending. */
    for (nim_element x = from->value; x != 0 && count; x = c->reps[x].parent, steps += count) {
        const nim_element *times = nim_times_heap(c, c->reps[x].heap);
        for (size_t i = 0; i < count; i++)
            s->contexts[i] = times[s->contexts[i]];
    }
    for (size_t i = 0; i < count; i++) {
        if (nim_bits_have(suspect->contexts, s->contexts[i])) {
            nim_bits_add(met, fresh[i].value);
            s->endings[to->end++] = fresh[i];
        }
    }
    return nim_spend(s->pool.budget, steps);
}

/* The first heap's endings are its contexts. */
static void list_first_endings(search *s, level *to) {
    const nim_suspect *suspect = &s->v->suspects[to->suspect];
    const nim_element *times = nim_times_heap(s->v->c, suspect->heap);
    for (size_t i = 0; i < s->v->words; i++) {
        for (nim_bits word = suspect->contexts[i]; word; word &= word - 1) {
            nim_element z = nim_least_in(word, i);
            s->endings[to->end++] = (ending){z, times[z]};
        }
    }
}

static bool is_complete(const search *s, const level *l) {
    for (size_t i = l->start; i < l->end; i++)
        if (s->endings[i].value == 0)
            return true;
    return false;
}

static bool spell(const search *s, nim_heaps *position) {
    uint32_t *heaps;
    if (!NIM_TAKE(&s->v->pool, heaps, s->depth))
        return false;
    for (size_t i = 0; i < s->depth; i++)
        heaps[i] = s->v->suspects[s->levels[i + 1].suspect].heap;
    *position = (nim_heaps){heaps, s->depth};
    return true;
}

static bool run(search *s, nim_heaps *fault) {
    for (;;) {
        level *from = &s->levels[s->depth];
        if (from->next_suspect > from->suspect) {
            if (s->depth-- == 0)
                return true;
            continue;
        }
        uint32_t suspect = from->next_suspect++, heap = s->v->suspects[suspect].heap;
        bool floored = from->on_floor && s->depth < s->floor->count;
        if (floored && heap < s->floor->heaps[s->depth])
            continue;
        if (from->on_ceiling && (s->depth == fault->count || heap > fault->heaps[s->depth]))
            return true;
        level to = {
            .suspect = suspect,
            .value = nim_times_heap(s->v->c, heap)[from->value],
            .start = from->end,
            .end = from->end,
            .on_floor = floored && heap == s->floor->heaps[s->depth],
            .on_ceiling = from->on_ceiling && heap == fault->heaps[s->depth],
        };
        if (!NIM_POOL_RESERVE(&s->pool, s->endings, s->endings_capacity,
                              to.start + s->v->c->order + 1))
            return false;
        if (s->depth == 0)
            list_first_endings(s, &to);
        else if (!divide_endings(s, from, &to))
            return false;
        if (to.start == to.end)
            continue;
        if (!NIM_POOL_RESERVE(&s->pool, s->levels, s->levels_capacity, s->depth + 2))
            return false;
        s->levels[++s->depth] = to;
        if (is_complete(s, &to))
            return spell(s, fault);
    }
}

bool nim_find_stuck_position(nim_verifier *v, const nim_heaps *floor, nim_heaps *fault) {
    if (v->suspect_count == 0 || v->suspects[v->suspect_count - 1].heap != v->c->last_heap)
        return true;
    search s = {.v = v, .pool = {v->pool.budget}, .floor = floor, .levels_capacity = 32};
    bool ok = NIM_TAKE(&s.pool, s.levels, s.levels_capacity) &&
              NIM_TAKE(&s.pool, s.contexts, v->c->order + 1);
    if (ok) {
        uint32_t last = (uint32_t)v->suspect_count - 1;
        s.levels[0] = (level){last, last, .on_floor = true, .on_ceiling = fault->count > 0};
        ok = run(&s, fault);
    }
    nim_pool_free(&s.pool);
    return ok;
}
