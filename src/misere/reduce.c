/* Reduction: x and y merge when xz and yz are both losing, or both not, for every z.
 *
 * Each element gets a fingerprint of which of its multiples are losing. As the monoid commutes, the
 * generators can be folded in one after the other, each in a few passes. Fingerprints may collide,
 * so the classes are then checked: classes that respect multiplication and losing are exact. */
#include "misere/reduce.h"

#include <stdatomic.h>
#include <string.h>

#include "misere/share.h"

typedef struct {
    const nim_candidate *c;
    nim_candidate *reduced;
    nim_pool pool;
    uint32_t *generator_heaps, generator_count;
    uint64_t *prints, *spare_prints;
    nim_element *powers[2]; /* rows to fold with, by turns */

    nim_element *class_of;
    uint32_t *first_reps; /* of each class, as an index into c->reps */
    nim_element *members; /* the first of each class; shares its memory with powers[0] */
    uint32_t class_count;
    uint32_t *slots; /* a hash table of 1 + class, by fingerprint */
    size_t slot_count;

    uint32_t *row_heaps, row_count; /* one heap for each row of `reduced` */
    atomic_bool collided;
} reduction;

/* Mixes the print of xs into that of x, where `power` multiplies by s. */
typedef struct {
    const uint64_t *old;
    uint64_t *fresh, salt;
    const nim_element *power;
    nim_element *squared; /* the row for s^2; NULL if it is not wanted */
} folding;

static void fold(void *context, uint32_t first, uint32_t end) {
    const folding f = *(const folding *)context;
    for (size_t x = first; x < end; x++)
        f.fresh[x] = (f.old[x] ^ f.old[x] >> 31) * f.salt + f.old[f.power[x]];
    for (size_t x = first; f.squared && x < end; x++)
        f.squared[x] = f.power[f.power[x]];
}

/* Afterwards the print of x covers those of xt, xt^2, xt^3 ... Each pass doubles the powers. */
static bool fold_in(reduction *r, size_t heap, nim_random *random) {
    nim_cycle cycle = nim_cycle_of(r->c, heap);
    const nim_element *power = nim_times_heap(r->c, heap);
    for (uint64_t covered = 2, turn = 0; power; covered *= 2, turn ^= 1) {
        folding f = {r->prints, r->spare_prints, nim_random_next(random) | 1, power,
                     covered < cycle.index + cycle.period ? r->powers[turn] : NULL};
        if (!nim_share(r->pool.budget, r->c->order, f.squared ? 2 : 1, fold, &f))
            return false;
        r->spare_prints = r->prints;
        r->prints = f.fresh;
        power = f.squared;
    }
    return true;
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
    for (uint32_t i = 0; i < r->generator_count; i++)
        if (!fold_in(r, r->generator_heaps[i], random))
            return false;
    number_classes(r);
    return nim_spend(r->pool.budget, 4 * (uint64_t)c->order);
}

/* A class multiplies as its first member does. */
static void fill_rows(void *context, uint32_t first, uint32_t end) {
    const reduction *r = context;
    const nim_element *members = r->members, *class_of = r->class_of;
    for (uint32_t i = 0; i < r->row_count; i++) {
        const nim_element *times = nim_times_heap(r->c, r->row_heaps[i]);
        nim_element *row = r->reduced->times[r->reduced->values[r->row_heaps[i]]];
        for (size_t x = first; x < end; x++)
            row[x] = class_of[times[members[x]]];
    }
}

static bool build(reduction *r) {
    const nim_candidate *c = r->c;
    nim_candidate *reduced = r->reduced;
    if (!nim_candidate_start(reduced, r->pool.budget, r->class_count, c->last_heap))
        return false;
    r->members = r->powers[0];
    for (nim_element x = 0; x < reduced->order; x++) {
        nim_rep rep = c->reps[r->first_reps[x]];
        r->members[x] = rep.value;
        reduced->reps[x] = (nim_rep){r->class_of[c->reps[rep.parent].value], rep.heap, x};
        reduced->losing[x] = c->losing[rep.value];
    }
    r->row_count = 0;
    for (uint32_t heap = 0; heap <= c->last_heap; heap++) {
        nim_element value = reduced->values[heap] = r->class_of[c->values[heap]];
        if (reduced->times[value])
            continue;
        if (!NIM_TAKE(&reduced->pool, reduced->times[value], reduced->order))
            return false;
        r->row_heaps[r->row_count++] = heap;
    }
    return nim_share(r->pool.budget, reduced->order, r->row_count, fill_rows, r);
}

/* Every other member must behave as the first does. */
static void check_members(void *context, uint32_t first, uint32_t end) {
    reduction *r = context;
    const nim_element *class_of = r->class_of;
    uint32_t differences = 0;
    for (size_t x = first; x < end; x++)
        differences |= r->c->losing[x] != r->reduced->losing[class_of[x]];
    for (uint32_t i = 0; i < r->generator_count; i++) {
        const nim_element *before = nim_times_heap(r->c, r->generator_heaps[i]);
        const nim_element *after = nim_times_heap(r->reduced, r->generator_heaps[i]);
        for (size_t x = first; x < end; x++)
            differences |= class_of[before[x]] ^ after[class_of[x]];
    }
    if (differences)
        r->collided = true;
}

static bool start(reduction *r) {
    const nim_candidate *c = r->c;
    while (r->slot_count < c->order + c->order / 2)
        r->slot_count *= 2;
    nim_pool *pool = &r->pool;
    if (!NIM_TAKE(pool, r->prints, c->order) || !NIM_TAKE(pool, r->spare_prints, c->order) ||
        !NIM_TAKE(pool, r->powers[0], c->order) || !NIM_TAKE(pool, r->powers[1], c->order) ||
        !NIM_TAKE(pool, r->class_of, c->order) || !NIM_TAKE(pool, r->first_reps, c->order) ||
        !NIM_TAKE(pool, r->slots, r->slot_count) ||
        !NIM_TAKE(pool, r->generator_heaps, c->last_heap) ||
        !NIM_TAKE(pool, r->row_heaps, c->last_heap + 1))
        return false;
    for (uint32_t i = 1; i < c->order; i++)
        if (c->reps[i].parent == 0)
            r->generator_heaps[r->generator_count++] = c->reps[i].heap;
    return true;
}

bool nim_reduce(const nim_candidate *c, nim_candidate *reduced) {
    reduction r = {c, reduced, {c->pool.budget}, .slot_count = 2};
    nim_random random = nim_random_stream(0, 0);
    bool ok = start(&r);
    while (ok) {
        r.collided = false;
        ok = find_classes(&r, &random) && build(&r) &&
             nim_share(r.pool.budget, c->order, r.generator_count, check_members, &r);
        if (ok && !r.collided)
            break;
        nim_candidate_free(reduced);
    }
    nim_pool_free(&r.pool);
    return ok;
}
