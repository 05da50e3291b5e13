/* Each block gets its far options from the bitmaps of sparse.c or from the kernel's sieve,
 * whichever promises to be quicker. Either only ever adds true options, and a value is given to a
 * heap only when every split that could reach it has been tried. */
#include "values/blocks.h"

#include <stdlib.h>

#include "base/error.h"
#include "values/crew.h"
#include "values/mask.h"
#include "values/sparse.h"

enum {
    /* A step starts its threads afresh, so it is a long one. */
    STEP_EFFORT = 4 * NIM_STEP_EFFORT,
    /* A thread must have this much to do in a block, to be worth the wait for it. */
    SHARE_EFFORT = 25000,
    FIRST_SCAN = 4096,
};

typedef struct {
    nim_split_game game;
    nim_block block;
    nim_sparse *sparse; /* NULL while the sieve is in use */
    size_t replan_at;   /* with the sieve */
    uint64_t heap_effort;
    unsigned threads; /* that are worth having */

    /* For one step. */
    nim_loom *loom;
    size_t goal;
    nim_status status;
    nim_error *error;
} engine;

void nim_blocks_release(void *state) {
    engine *e = state;
    nim_sparse_free(e->sparse);
    nim_block_free(&e->block);
    free(e);
}

/* The two estimates are in cycles for a heap. They need only be roughly right, and are the same for
 * every kernel, so that a limit on effort gives the same answers on every machine. */
static uint64_t sieve_effort(const nim_sequence *sequence, const nim_mask *mask) {
    uint64_t passes = sequence->max_value / 2 / NIM_SIEVE_WINDOW + 1;
    uint64_t scans = sequence->count / 32 * passes;
    /* Under a mask, each rare heap is marked, and most scans end early. */
    if (mask)
        scans = mask->rare_heaps * 3 / 2 + scans / 6;
    return scans + 6 * sequence->max_value + 1500;
}

static uint64_t bitmap_effort(const engine *e, nim_mask mask) {
    uint64_t parts = e->game.splits.count * mask.rare_heaps, values = e->loom->sequence.max_value;
    return parts * values / 400 + values * values / 128 + 20;
}

/* With the sieve, every small part is a near probe. */
static bool plan_sieve(engine *e) {
    const nim_take_list *splits = &e->game.splits;
    for (uint32_t distance = 1; distance < NIM_BLOCK_HEAPS; distance++)
        for (size_t i = 0; i < splits->count && splits->takes[i] < distance; i++) {
            uint64_t value = nim_sequence_at(&e->loom->sequence, distance - splits->takes[i]);
            if (!nim_block_add_near(&e->block, (nim_probe){distance, (uint32_t)value}))
                return false;
        }
    return true;
}

static bool plan(engine *e, const nim_sparse *old) {
    const nim_sequence *sequence = &e->loom->sequence;
    nim_mask mask;
    if (!nim_choose_mask(&e->game, sequence, &mask))
        return false;
    e->replan_at = sequence->count + sequence->count / 8;
    bool few_rare = mask.rare_heaps < sequence->count / 4;
    bool masked = few_rare && sieve_effort(sequence, &mask) < sieve_effort(sequence, NULL);
    e->heap_effort = sieve_effort(sequence, masked ? &mask : NULL);
    bool sparse = few_rare && bitmap_effort(e, mask) < e->heap_effort;
    if (sparse)
        e->heap_effort = bitmap_effort(e, mask);
    uint64_t shares = e->heap_effort * (sparse ? NIM_BLOCK_HEAPS : NIM_SIEVE_HEAPS) / SHARE_EFFORT;
    e->threads = shares < e->loom->threads ? (unsigned)shares : e->loom->threads;
    e->threads += e->threads == 0;
    nim_block_free(&e->block);
    if (!nim_block_init(&e->block, &e->game, sequence, sparse ? 64 : NIM_SIEVE_WINDOW))
        return false;
    if ((sparse || masked) && !nim_apply_mask(&e->block, mask))
        return false;
    if (!sparse)
        return plan_sieve(e);
    nim_sparse_plan details = {e->loom->kernel, mask, e->threads > 1};
    return (e->sparse = nim_sparse_new(&e->block, details, old)) != NULL;
}

static bool replan(engine *e) {
    nim_sparse *old = e->sparse;
    e->sparse = NULL;
    bool made = plan(e, old);
    nim_sparse_free(old);
    return made;
}

static bool needs_plan(const engine *e) {
    const nim_sequence *sequence = &e->loom->sequence;
    if (sequence->max_value >= e->block.bound)
        return true;
    return e->block.done == e->block.count &&
           (e->sparse ? nim_sparse_is_stale(e->sparse) : sequence->count >= e->replan_at);
}

static void sieve_share(void *context, size_t share) {
    engine *e = context;
    e->loom->kernel->sieve(&e->block, share * NIM_SIEVE_HEAPS);
}

static bool start_block(engine *e, nim_crew *crew) {
    nim_block *block = &e->block;
    size_t sieved = (size_t)e->threads * NIM_SIEVE_HEAPS;
    nim_block_start(block, e->sparse || sieved > NIM_BLOCK_HEAPS ? NIM_BLOCK_HEAPS : sieved);
    if (!e->sparse) {
        nim_crew_offer(crew, (block->count - 1) / NIM_SIEVE_HEAPS + 1, sieve_share, e);
        nim_crew_finish(crew);
    } else if (!nim_sparse_fill(e->sparse, crew)) {
        return false;
    }
    nim_block_mark_takes(block);
    return true;
}

/* Looks for a split of the next heap that reaches the value, with its smaller part in the range. */
static bool scan(engine *e, size_t least, size_t most, nim_witness *w) {
    const nim_sequence *sequence = &e->loom->sequence;
    for (size_t i = 0; i < e->game.splits.count; i++) {
        w->take = e->game.splits.takes[i];
        size_t stones = sequence->count - w->take, last = nim_largest_part(&e->game, stones);
        w->part =
            e->loom->kernel->find(sequence, stones, least, last < most ? last : most, w->value);
        if (w->part)
            return true;
    }
    return false;
}

/* The smallest parts are not tried first, since a witness is of more use if it is far. */
static bool find_witness(engine *e, nim_witness *w) {
    size_t far = 2 * NIM_BLOCK_HEAPS;
    if (scan(e, far, FIRST_SCAN, w) || scan(e, NIM_BLOCK_HEAPS, far, w) ||
        scan(e, 1, NIM_BLOCK_HEAPS, w))
        return true;
    for (size_t least = FIRST_SCAN; least <= e->loom->sequence.count / 2; least *= 2)
        if (scan(e, least, 2 * least, w))
            return true;
    return false;
}

/* Decides the heap at which the kernel stopped. All before it are in the sequence. */
static nim_status decide(engine *e, nim_error *error) {
    nim_block *block = &e->block;
    size_t heap = block->first + block->done, value;
    uint64_t *options = nim_block_options(block, block->done);
    /* The kernel left out near options past `near_words`, and no search finds those by taking. */
    if (block->near_words < block->words)
        nim_block_mark_near(block);
    while ((value = nim_least_missing(options, block->words)) < block->bound) {
        bool common = !block->rare[nim_key(value, heap)];
        if (common && value < block->sure_below[block->done])
            break;
        if (common && e->sparse) {
            nim_sparse_complete(e->sparse);
            continue;
        }
        nim_witness witness = {.heap = heap, .value = value};
        if (!find_witness(e, &witness))
            break;
        nim_set_bit(options, value);
        if (e->sparse && !nim_sparse_missed(e->sparse, witness))
            return NIM_OUT_OF_MEMORY(error);
    }
    NIM_TRY(nim_sequence_add(&e->loom->sequence, value, error));
    block->values[block->done++] = (uint16_t)value;
    if (value >= block->bound || !block->rare[nim_key(value, heap)])
        return NIM_OK;
    if (e->sparse) /* the sieve's near probes have every split with this part already */
        nim_block_mark_splits(block, heap);
    return nim_block_add_rare(block, heap) ? NIM_OK : NIM_OUT_OF_MEMORY(error);
}

static nim_status settle(engine *e, nim_error *error) {
    nim_block *block = &e->block;
    size_t start = block->done, end = nim_block_end(block, e->goal);
    e->loom->kernel->settle(block, end);
    e->loom->effort += (block->done - start + 1) * e->heap_effort;
    NIM_TRY(nim_sequence_add_shorts(&e->loom->sequence, block->values + start, block->done - start,
                                    error));
    return block->done < end ? decide(e, error) : NIM_OK;
}

static void follow_plan(nim_crew *crew, void *context) {
    engine *e = context;
    uint64_t stop = e->loom->effort + (uint64_t)STEP_EFFORT * e->threads;
    do {
        bool ready = e->block.done < e->block.count || start_block(e, crew);
        e->status = ready ? settle(e, e->error) : NIM_OUT_OF_MEMORY(e->error);
    } while (e->status == NIM_OK && e->loom->sequence.count < e->goal && e->loom->effort < stop &&
             !needs_plan(e));
}

nim_status nim_blocks_advance(nim_loom *loom, const nim_split_game *game, size_t count,
                              nim_error *error) {
    if (!loom->state && !(loom->state = calloc(1, sizeof(engine))))
        return NIM_OUT_OF_MEMORY(error);
    engine *e = loom->state;
    e->game = *game;
    e->loom = loom;
    e->goal = count;
    e->error = error;
    if (needs_plan(e) && !replan(e))
        return NIM_OUT_OF_MEMORY(error);
    nim_crew_run(e->threads, follow_plan, e);
    return e->status;
}
