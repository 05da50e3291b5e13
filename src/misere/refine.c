/* Making a better candidate. To free a heap is to forget every relation that its value has with
 * the others: it gets a cyclic monoid of its own, as a direct factor. The product is labelled
 * afresh, and reduction brings back the relations that still seem to hold.
 *
 * Each factor is made long enough to map onto the powers of the heap's old value. So the product
 * tells apart all that the old candidate did, and is right wherever that was, up to its least
 * fault. It is right at the fault too exactly when the fault has become a representative. */
#include "misere/refine.h"

#include "misere/label.h"
#include "misere/reduce.h"
#include "misere/share.h"

enum {
    MAX_FREED = 30,        /* heaps at once; each at least doubles the product */
    MAX_PRODUCT = 1 << 30, /* elements */
    STAGE = 6,             /* an index grows by this much between tries of a long period */
};

typedef struct {
    uint32_t heap;
    nim_cycle cycle;
} factor;

/* Some heaps to free, and the submonoid that the others generate. */
typedef struct {
    const nim_candidate *c;
    nim_pool pool;
    factor factors[MAX_FREED];
    size_t factor_count;
    bool *freed; /* by heap */
    nim_rep *kept;
    uint32_t kept_count;
    uint32_t *place; /* of a kept element in `kept` */
} plan;

static bool start_plan(plan *p, const nim_candidate *c) {
    *p = (plan){.c = c, .pool = {c->pool.budget}};
    return NIM_TAKE_ZEROS(&p->pool, p->freed, c->last_heap + 2) &&
           NIM_TAKE(&p->pool, p->kept, c->order) && NIM_TAKE(&p->pool, p->place, c->order);
}

static bool list_kept(plan *p) {
    p->kept_count = nim_list_reps(p->c, p->freed, p->kept);
    for (uint32_t i = 0; i < p->kept_count; i++)
        p->place[p->kept[i].value] = i;
    return p->kept_count > 0;
}

/* An element of the product is a number with mixed digits: the lowest is a place in `kept`, and
 * each of the others an exponent. A kept heap changes only the lowest digit. */
typedef struct {
    nim_element **rows;
    uint32_t row_count, kept_count;
} kept_rows;

/* Counts from the end of each row's first block, and repeats that. */
static void repeat_blocks(void *context, uint32_t first, uint32_t end) {
    const kept_rows k = *(const kept_rows *)context;
    for (uint32_t i = 0; i < k.row_count; i++) {
        const nim_element *block = k.rows[i];
        for (uint32_t base = first - first % k.kept_count; base < end; base += k.kept_count) {
            nim_element *copy = k.rows[i] + k.kept_count + base;
            size_t stop = end - base < k.kept_count ? end - base : k.kept_count;
            for (size_t x = base < first ? first - base : 0; x < stop; x++)
                copy[x] = k.kept_count + base + block[x];
        }
    }
}

static bool add_kept_rows(const plan *p, nim_candidate *product) {
    kept_rows k = {.kept_count = p->kept_count};
    if (!NIM_TAKE(&product->pool, k.rows, p->c->last_heap + 1))
        return false;
    for (uint32_t heap = 0; heap <= p->c->last_heap; heap++) {
        if (p->freed[heap])
            continue;
        nim_element value = product->values[heap] = p->place[p->c->values[heap]], *row;
        if (product->times[value])
            continue;
        if (!NIM_TAKE(&product->pool, row, product->order))
            return false;
        const nim_element *times = nim_times_heap(p->c, heap);
        for (size_t x = 0; x < p->kept_count; x++)
            row[x] = p->place[times[p->kept[x].value]];
        product->times[value] = k.rows[k.row_count++] = row;
    }
    return nim_share(p->pool.budget, product->order - k.kept_count, 1 + k.row_count / 2,
                     repeat_blocks, &k);
}

static bool add_freed_rows(const plan *p, nim_candidate *product) {
    uint32_t unit = p->kept_count;
    for (const factor *f = p->factors; f < p->factors + p->factor_count; f++) {
        nim_element *row;
        if (!NIM_TAKE(&product->pool, row, product->order))
            return false;
        uint32_t length = f->cycle.index + f->cycle.period, block = unit * length;
        for (size_t base = 0; base < product->order; base += block) {
            size_t x = base;
            for (; x < base + block - unit; x++)
                row[x] = (nim_element)x + unit;
            for (; x < base + block; x++)
                row[x] = (nim_element)x - (f->cycle.period - 1) * unit;
        }
        product->values[f->heap] = unit;
        product->times[unit] = row;
        unit = block;
    }
    return true;
}

/* Gives each element the label of the old one that it maps to. A new heap maps to 1. */
static bool inherit_labels(const plan *p, nim_candidate *product) {
    const nim_candidate *c = p->c;
    nim_element *images;
    if (!NIM_TAKE(&product->pool, images, product->order))
        return false;
    uint32_t unit = p->kept_count;
    for (uint32_t x = 0; x < unit; x++)
        images[x] = p->kept[x].value;
    for (const factor *f = p->factors; f < p->factors + p->factor_count; f++) {
        const nim_element *times = nim_times_heap(c, f->heap <= c->last_heap ? f->heap : 0);
        uint32_t block = unit * (f->cycle.index + f->cycle.period);
        for (uint32_t x = unit; x < block; x++)
            images[x] = times[images[x - unit]];
        unit = block;
    }
    for (uint32_t x = 0; x < product->order; x++)
        product->losing[x] = c->losing[images[x]];
    return true;
}

/* `fault` holds the last heap, and is the first position where the old labels will not do. */
static bool carry_out(const plan *p, const nim_rules *rules, const nim_heaps *fault,
                      nim_candidate *better) {
    uint32_t last_heap = fault->heaps[0];
    uint64_t order = p->kept_count;
    for (size_t i = 0; i < p->factor_count && order <= MAX_PRODUCT; i++)
        order *= p->factors[i].cycle.index + p->factors[i].cycle.period;
    if (order > MAX_PRODUCT)
        return nim_budget_fail(p->pool.budget, NIM_LIMIT,
                               "a candidate would have over 2^30 elements, the most there can be");
    nim_candidate product;
    bool ok = nim_candidate_start(&product, p->pool.budget, (uint32_t)order, last_heap) &&
              add_kept_rows(p, &product) && add_freed_rows(p, &product) &&
              nim_list_reps(&product, NULL, product.reps) && inherit_labels(p, &product) &&
              nim_label(rules, &product, fault) && nim_reduce(&product, better);
    nim_candidate_free(&product);
    return ok;
}

bool nim_free_next_heap(const nim_rules *rules, const nim_candidate *c, nim_candidate *better) {
    plan p;
    bool ok = start_plan(&p, c) && list_kept(&p);
    uint32_t heap = c->last_heap + 1;
    p.factors[p.factor_count++] = (factor){heap, {2, 2}};
    ok = ok && carry_out(&p, rules, &(nim_heaps){&heap, 1}, better);
    nim_pool_free(&p.pool);
    return ok;
}

/* A cycle that maps onto the old one, and has room for this many copies of the heap. */
static nim_cycle cycle_for(nim_cycle old, uint32_t copies) {
    nim_cycle cycle = {old.index, old.period % 2 ? 2 * old.period : old.period};
    if (cycle.index + 1 < copies)
        cycle.index = copies - 1;
    return cycle;
}

/* Whether the fault's heaps that stay unfreed are a representative among such heaps. */
static bool would_mend(const plan *p, const nim_heaps *fault) {
    uint32_t at = 0;
    for (size_t i = 0; i < fault->count; i++) {
        uint32_t heap = fault->heaps[i];
        if (p->freed[heap])
            continue;
        uint32_t next = p->place[nim_times_heap(p->c, heap)[p->kept[at].value]];
        if (p->kept[next].parent != at || p->kept[next].heap != heap)
            return false;
        at = next;
    }
    return true;
}

/* The next larger number with as many 1 bits (Gosper's hack). */
static uint32_t next_subset(uint32_t set) {
    uint32_t lowest = set & -set, carried = set + lowest;
    return carried | ((set ^ carried) >> 2) / lowest;
}

/* Frees as few of the fault's heaps as will do. All of them always would. */
static bool choose_factors(plan *p, const nim_heaps *fault) {
    factor choices[MAX_FREED];
    uint32_t count = 0;
    for (size_t start = 0, end = 0; start < fault->count && count < MAX_FREED; start = end) {
        uint32_t heap = fault->heaps[start];
        while (end < fault->count && fault->heaps[end] == heap)
            end++;
        choices[count++] =
            (factor){heap, cycle_for(nim_cycle_of(p->c, heap), (uint32_t)(end - start))};
    }
    for (uint32_t size = 1; size <= count; size++) {
        for (uint32_t set = (1U << size) - 1; set < 1U << count; set = next_subset(set)) {
            p->factor_count = 0;
            for (uint32_t i = 0; i < count; i++)
                if ((p->freed[choices[i].heap] = set >> i & 1))
                    p->factors[p->factor_count++] = choices[i];
            if (!list_kept(p))
                return false;
            if (would_mend(p, fault))
                return true;
        }
    }
    return nim_budget_fail(p->pool.budget, NIM_LIMIT,
                           "over 30 heaps would have to be freed at once, the most there can be");
}

/* Nearly every true period is 2, but the powers of a heap that has a longer one never settle. So
 * now and then, as an index grows, try a long period with many divisors. It stays only if reduction
 * finds one of them in it; if not, `better` is left empty. */
static bool try_long_period(plan p, const nim_rules *rules, const nim_heaps *fault,
                            nim_candidate *better) {
    factor *f = &p.factors[0];
    uint32_t stage = f->cycle.index / STAGE, period = 2 * STAGE * stage;
    if (stage == nim_cycle_of(p.c, f->heap).index / STAGE || period % f->cycle.period)
        return true;
    f->cycle.period = period;
    if (!carry_out(&p, rules, fault, better))
        return false;
    if (nim_cycle_of(better, f->heap).period == period)
        nim_candidate_free(better);
    return true;
}

bool nim_mend_fault(const nim_rules *rules, const nim_candidate *c, const nim_heaps *fault,
                    nim_candidate *better) {
    plan p;
    bool ok = start_plan(&p, c) && choose_factors(&p, fault) &&
              try_long_period(p, rules, fault, better) &&
              (better->order || carry_out(&p, rules, fault, better));
    nim_pool_free(&p.pool);
    return ok;
}
