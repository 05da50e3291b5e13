/* Reduction: x and y merge when xz and yz are both losing, or both not, for every z.
 *
 * Each element gets a fingerprint of which of its multiples are losing. As the monoid commutes, the
 * generators can be folded in one after the other, each in a few passes. Fingerprints may collide,
 * so the classes are then checked: classes that respect multiplication and losing are exact. */
#include <string.h>

#include "misere/candidate.h"

typedef struct {
    const nim_candidate *c;
    nim_pool pool;
    uint64_t *prints, *spare_prints;
    nim_element *powers[2];

    nim_element *class_of;
    uint32_t *first_reps; /* of each class, as an index into c->reps */
    uint32_t class_count;
    uint32_t *slots; /* a hash table of 1 + class, by fingerprint */
    size_t slot_count;
} reduction;

static bool is_generator(const nim_rep *reps, uint32_t index) {
    return index > 0 && reps[index].parent == 0;
}

/* Afterwards the print of x covers those of xt, xt^2, xt^3 ... Each pass doubles the powers. */
static bool fold_in(reduction *r, size_t heap, nim_random *random) {
    uint32_t order = r->c->order;
    nim_cycle cycle = nim_cycle_of(r->c, heap);
    const nim_element *power = nim_times_heap(r->c, heap);
    for (uint64_t covered = 2, turn = 0;; covered *= 2, turn ^= 1) {
        const uint64_t *old = r->prints, salt = nim_random_next(random) | 1;
        uint64_t *fresh = r->spare_prints;
        for (nim_element x = 0; x < order; x++)
            fresh[x] = (old[x] ^ old[x] >> 31) * salt + old[power[x]];
        r->spare_prints = r->prints;
        r->prints = fresh;
        if (!nim_spend(r->pool.budget, order))
            return false;
        if (covered >= cycle.index + cycle.period)
            return true;
        nim_element *squared = r->powers[turn];
        for (nim_element x = 0; x < order; x++)
            squared[x] = power[power[x]];
        power = squared;
    }
}

/* Numbers the classes in the order of their representatives. */
static void number_classes(reduction *r) {
    const nim_rep *reps = r->c->reps;
    size_t mask = r->slot_count - 1;
    memset(r->slots, 0, r->slot_count * sizeof *r->slots);
    uint64_t *class_prints = r->spare_prints;
    r->class_count = 0;
    for (uint32_t i = 0; i < r->c->order; i++) {
        uint64_t print = r->prints[reps[i].value];
        size_t slot = (size_t)(print >> 32) & mask;
        while (r->slots[slot] && class_prints[r->slots[slot] - 1] != print)
            slot = (slot + 1) & mask;
        if (!r->slots[slot]) {
            class_prints[r->class_count] = print;
            r->first_reps[r->class_count] = i;
            r->slots[slot] = ++r->class_count;
        }
        r->class_of[reps[i].value] = r->slots[slot] - 1;
    }
}

static bool find_classes(reduction *r, nim_random *random) {
    const nim_candidate *c = r->c;
    uint64_t marks[2] = {nim_random_next(random), nim_random_next(random)};
    for (nim_element x = 0; x < c->order; x++)
        r->prints[x] = marks[c->losing[x]];
    for (uint32_t i = 0; i < c->order; i++)
        if (is_generator(c->reps, i) && !fold_in(r, c->reps[i].heap, random))
            return false;
    number_classes(r);
    return true;
}

static bool build(const reduction *r, nim_candidate *reduced) {
    const nim_candidate *c = r->c;
    if (!nim_candidate_start(reduced, r->pool.budget, r->class_count, c->last_heap) ||
        !NIM_TAKE(&reduced->pool, reduced->generators, c->last_heap))
        return false;
    nim_element *members = r->powers[0];
    for (nim_element x = 0; x < reduced->order; x++) {
        nim_rep rep = c->reps[r->first_reps[x]];
        members[x] = rep.value;
        reduced->reps[x] = (nim_rep){r->class_of[c->reps[rep.parent].value], rep.heap, x};
        reduced->losing[x] = c->losing[rep.value];
        if (is_generator(reduced->reps, x))
            reduced->generators[reduced->generator_count++] = x;
    }
    for (uint32_t heap = 0; heap <= c->last_heap; heap++) {
        nim_element value = reduced->values[heap] = r->class_of[c->values[heap]], *row;
        if (reduced->times[value])
            continue;
        if (!NIM_TAKE(&reduced->pool, row, reduced->order))
            return false;
        const nim_element *times = nim_times_heap(c, heap);
        for (nim_element x = 0; x < reduced->order; x++)
            row[x] = r->class_of[times[members[x]]];
        reduced->times[value] = row;
    }
    return true;
}

static bool is_faithful(const reduction *r, const nim_candidate *reduced) {
    const nim_candidate *c = r->c;
    uint32_t differences = 0;
    for (nim_element x = 0; x < c->order; x++)
        differences |= c->losing[x] != reduced->losing[r->class_of[x]];
    for (uint32_t i = 0; i < c->order; i++) {
        if (!is_generator(c->reps, i))
            continue;
        const nim_element *before = nim_times_heap(c, c->reps[i].heap);
        const nim_element *after = nim_times_heap(reduced, c->reps[i].heap);
        for (nim_element x = 0; x < c->order; x++)
            differences |= r->class_of[before[x]] ^ after[r->class_of[x]];
    }
    return differences == 0;
}

bool nim_reduce(const nim_candidate *c, nim_candidate *reduced) {
    reduction r = {.c = c, .pool = {c->pool.budget}, .slot_count = 2};
    while (r.slot_count < c->order + c->order / 2)
        r.slot_count *= 2;
    nim_pool *pool = &r.pool;
    bool ok = NIM_TAKE(pool, r.prints, c->order) && NIM_TAKE(pool, r.spare_prints, c->order) &&
              NIM_TAKE(pool, r.powers[0], c->order) && NIM_TAKE(pool, r.powers[1], c->order) &&
              NIM_TAKE(pool, r.class_of, c->order) && NIM_TAKE(pool, r.first_reps, c->order) &&
              NIM_TAKE(pool, r.slots, r.slot_count);
    nim_random random = nim_random_stream(0, 0);
    while (ok) {
        ok = find_classes(&r, &random) && build(&r, reduced);
        if (ok && is_faithful(&r, reduced))
            break;
        nim_candidate_free(reduced);
    }
    nim_pool_free(pool);
    return ok;
}
