#include "values/sparse.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "values/recent.h"
#include "values/witnesses.h"

enum {
    /* The bitmaps are deepened once so many witnesses have been out of their reach. */
    DEEP_WITNESSES = 256
};

/* Probes that reach past the block before can be tried early, while that one is being settled. */
typedef struct {
    nim_probe_list rare;         /* with codes for values */
    nim_witness_list *witnesses; /* for each value */
} probe_set;

/* The search of one block's far options. */
typedef struct {
    const nim_sparse *sparse;
    const probe_set *probes;
    size_t ahead;         /* of the bitmaps, in bytes */
    size_t values;        /* those from here on are seldom needed, and are not looked for */
    size_t rare_count;    /* the rare heaps that it covers */
    nim_heap_bits *found; /* for each value */
} sweep;

struct nim_sparse {
    nim_block *block;
    nim_sparse_plan plan;
    size_t bound;      /* the block's, when this was made */
    size_t planned_at; /* heap; every block starts an even number after it */

    size_t planned_count; /* the rare heaps that there were at the start */
    nim_witnesses witnesses;

    /* These grow only between blocks, when no other thread reads them. */
    probe_set early, late;
    size_t listed_count, listed_witnesses; /* the rare heaps and witnesses that have probes */

    nim_recent recent;
    bool started;
    sweep current, next;
};

static bool make_bitmaps(nim_sparse *s, const nim_sparse *old) {
    size_t depth = old ? old->recent.by_value.depth : 0;
    if (old && old->witnesses.too_deep > DEEP_WITNESSES)
        depth *= 4;
    size_t last_rare = s->block->rare_count ? s->block->rare_heaps[s->block->rare_count - 1] : 0;
    return nim_recent_init(&s->recent, s->plan.kernel, s->block, s->plan.mask, depth,
                           last_rare + s->block->game->length);
}

nim_sparse *nim_sparse_new(nim_block *block, nim_sparse_plan plan, const nim_sparse *old) {
    nim_sparse *s = malloc(sizeof *s);
    if (!s)
        return NULL;
    size_t bound = block->bound, values = (size_t)block->sequence->max_value + 1;
    size_t found_bytes = bound * sizeof(nim_heap_bits);
    *s = (nim_sparse){
        .block = block,
        .plan = plan,
        .bound = bound,
        .early.witnesses = calloc(bound, sizeof(nim_witness_list)),
        .late.witnesses = calloc(bound, sizeof(nim_witness_list)),
        .planned_count = block->rare_count,
        .planned_at = block->sequence->count,
        .current = {s, .values = values,
                    .found = aligned_alloc(sizeof(nim_heap_bits), found_bytes)},
        .next = {s, .values = values, .found = aligned_alloc(sizeof(nim_heap_bits), found_bytes)},
    };
    bool same_mask = old && old->plan.mask.bits == plan.mask.bits;
    if (s->early.witnesses && s->late.witnesses && s->current.found && s->next.found &&
        make_bitmaps(s, old) &&
        nim_witnesses_init(&s->witnesses, block, s->recent.by_value.depth,
                           same_mask ? &old->witnesses : NULL))
        return s;
    nim_sparse_free(s);
    return NULL;
}

static void free_probes(probe_set *set, size_t bound) {
    for (size_t value = 0; set->witnesses && value < bound; value++)
        free(set->witnesses[value].bundles);
    free(set->witnesses);
    nim_probe_list_free(&set->rare);
}

void nim_sparse_free(nim_sparse *s) {
    if (!s)
        return;
    free_probes(&s->early, s->bound);
    free_probes(&s->late, s->bound);
    nim_recent_free(&s->recent);
    nim_witnesses_free(&s->witnesses);
    free(s->current.found);
    free(s->next.found);
    free(s);
}

static bool is_early(const nim_sparse *s, size_t distance) {
    return s->plan.work_ahead && distance >= 2 * NIM_BLOCK_HEAPS;
}

static size_t value_of(const nim_sparse *s, size_t heap) {
    return (size_t)nim_sequence_at(s->block->sequence, heap);
}

/* A rare heap that is not in reach of the bitmaps is marked one heap at a time. */
static bool is_in_reach(const nim_sparse *s, size_t part) {
    return part + s->block->game->length <= s->recent.by_code.depth;
}

static bool list_rare_heaps(nim_sparse *s) {
    const nim_split_game *game = s->block->game;
    for (; s->listed_count < s->block->rare_count; s->listed_count++) {
        size_t part = s->block->rare_heaps[s->listed_count], value = value_of(s, part);
        if (!is_in_reach(s, part))
            break;
        for (size_t i = 0; i < game->splits.count; i++) {
            uint32_t distance = (uint32_t)(part + game->splits.takes[i]);
            nim_probe coded = {distance, (uint32_t)nim_mask_code(s->plan.mask, value)};
            if (!nim_probe_list_add(is_early(s, distance) ? &s->early.rare : &s->late.rare,
                                    coded) ||
                !nim_block_add_near(s->block, (nim_probe){distance, (uint32_t)value}))
                return false;
        }
    }
    return true;
}

static bool list_witnesses(nim_sparse *s) {
    for (; s->listed_witnesses < s->witnesses.count; s->listed_witnesses++) {
        nim_witness w = s->witnesses.kept[s->listed_witnesses];
        nim_probe probe = {(uint32_t)(w.take + w.part), (uint32_t)value_of(s, w.part)};
        probe_set *set = is_early(s, probe.distance) ? &s->early : &s->late;
        if (!nim_witness_list_add(&set->witnesses[w.value], &s->recent.by_value,
                                  w.value ^ probe.value, probe.distance) ||
            !nim_block_add_near(s->block, probe))
            return false;
    }
    return true;
}

/* Takes in the block that has just been finished, and gives how many values the next will need. */
static size_t move_on(nim_sparse *s) {
    nim_recent_add(&s->recent, NIM_BLOCK_HEAPS, s->block->first);
    size_t values = s->current.values;
    for (size_t value = 0; value < values; value++) {
        size_t bundles = s->early.witnesses[value].count + s->late.witnesses[value].count;
        nim_witnesses_end_block(&s->witnesses, value, bundles * NIM_BUNDLE);
    }
    /* It rises at once, and falls slowly. */
    size_t needed = (size_t)nim_largest_short(s->block->values, NIM_BLOCK_HEAPS) + 1;
    return needed + (needed < values ? (values - needed) * 7 / 8 : 0);
}

static void add_heaps(const sweep *w, size_t value, const nim_heap_bits *heaps, uint64_t among) {
    for (size_t word = 0; value < w->values && word < NIM_BLOCK_WORDS; word++)
        w->found[value].words[word] |= heaps->words[word] & among;
}

/* Under a mask with parity, a code stands for one value in even heaps and the other in odd ones. */
static void try_rare_heaps(const sweep *w, size_t first_code) {
    const nim_sparse *s = w->sparse;
    const nim_recent *recent = &s->recent;
    nim_heap_bits found[NIM_TILE_CODES] = {0};
    s->plan.kernel->probe_tile(recent->by_code.now + w->ahead, recent->by_code.stride,
                               &w->probes->rare, first_code, found);
    uint64_t odd = nim_mask_has_parity(s->plan.mask) ? nim_odd_heaps(s->planned_at) : 0;
    for (size_t i = 0; i < NIM_TILE_CODES; i++) {
        add_heaps(w, recent->decoded[0][first_code + i], &found[i], ~odd);
        if (odd)
            add_heaps(w, recent->decoded[1][first_code + i], &found[i], odd);
    }
}

static void try_witnesses(const sweep *w, const uint16_t *tile) {
    const nim_sparse *s = w->sparse;
    for (const uint16_t *value = tile; value < tile + NIM_TILE_CODES; value++)
        if (*value < w->values && w->probes->witnesses[*value].count > 0)
            s->plan.kernel->probe_witnesses(s->recent.by_value.now + w->ahead,
                                            &w->probes->witnesses[*value], &w->found[*value]);
}

/* A task is the common values of a tile of codes, or the rare ones. Under a mask with parity those
 * are the same values, so one task does both. */
static size_t tasks_in(const sweep *w) {
    const nim_sparse *s = w->sparse;
    size_t tiles = 0;
    for (size_t code = 0; code < s->recent.codes; code += NIM_TILE_CODES)
        tiles += s->recent.decoded[0][code] < w->values || s->recent.decoded[1][code] < w->values;
    return nim_mask_has_parity(s->plan.mask) ? tiles : 2 * tiles;
}

static void run_task(void *context, size_t task) {
    const sweep *w = context;
    uint16_t *const *decoded = w->sparse->recent.decoded;
    bool parity = nim_mask_has_parity(w->sparse->plan.mask);
    size_t first = (parity ? task : task / 2) * NIM_TILE_CODES;
    if (parity) {
        try_rare_heaps(w, first);
        try_witnesses(w, decoded[0] + first);
        try_witnesses(w, decoded[1] + first);
    } else if (task % 2) {
        try_witnesses(w, decoded[1] + first);
    } else if (decoded[0][first] < w->values) {
        try_rare_heaps(w, first);
    }
}

/* Starts a sweep for the block that is so many blocks ahead of the bitmaps. */
static void start_sweep(nim_sparse *s, sweep *w, size_t values, size_t blocks, nim_crew *crew) {
    *w = (sweep){s, &s->early, blocks * NIM_BLOCK_HEAPS / 8, values, s->listed_count, w->found};
    memset(w->found, 0, (values + 63) / 64 * 64 * sizeof *w->found);
    if (s->plan.work_ahead)
        nim_crew_offer(crew, tasks_in(w), run_task, w);
}

bool nim_sparse_fill(nim_sparse *s, nim_crew *crew) {
    nim_block *block = s->block;
    sweep *w = &s->current;
    nim_crew_finish(crew);
    size_t values = s->started ? move_on(s) : w->values;
    if (!nim_witnesses_learn(&s->witnesses, crew) || !list_rare_heaps(s) || !list_witnesses(s))
        return false;
    if (s->started && s->plan.work_ahead) {
        sweep finished = s->next;
        s->next = *w;
        *w = finished;
    } else {
        start_sweep(s, w, values, 0, crew);
        nim_crew_finish(crew);
    }
    s->started = true;

    w->probes = &s->late;
    w->ahead = 0;
    nim_crew_offer(crew, tasks_in(w), run_task, w);
    nim_crew_finish(crew);
    if (s->plan.work_ahead)
        start_sweep(s, &s->next, values, 1, crew);

    nim_set_options(s->plan.kernel, block, w->found, w->values);
    for (size_t i = w->rare_count; i < s->block->rare_count; i++)
        nim_block_mark_splits(block, s->block->rare_heaps[i]);
    return true;
}

void nim_sparse_complete(nim_sparse *s) {
    nim_block *block = s->block;
    const nim_sequence sequence = *block->sequence;
    uint8_t *seen = block->seen;
    memset(seen, 0, block->bound);
    for (size_t i = 0; i < block->game->splits.count; i++) {
        size_t stones = sequence.count - block->game->splits.takes[i];
        size_t halved = block->game->unequal ? stones : 0;
        const size_t *parts = s->block->rare_heaps, count = s->block->rare_count;
        for (size_t j = 0; j < count && parts[j] < stones; j++)
            if (2 * parts[j] != halved)
                seen[nim_sequence_at(&sequence, parts[j]) ^
                     nim_sequence_at(&sequence, stones - parts[j])] = 1;
    }
    uint64_t *options = nim_block_options(block, block->done);
    for (size_t value = 0; value < block->bound; value++)
        options[value / 64] |= (uint64_t)seen[value] << value % 64;
    memset(seen, 0, block->bound);
    block->sure_below[block->done] = (uint16_t)block->bound;
}

bool nim_sparse_missed(nim_sparse *s, nim_witness found) {
    /* A value that the sweep did not look for is no miss. */
    return found.value >= s->current.values || nim_witnesses_miss(&s->witnesses, found);
}

bool nim_sparse_is_stale(const nim_sparse *s) {
    uint64_t max_bytes = s->block->sequence->max_bytes;
    if (s->witnesses.too_deep > DEEP_WITNESSES &&
        nim_bitmaps_could_deepen(&s->recent.by_value, max_bytes))
        return true;
    if (s->listed_count < s->block->rare_count &&
        !is_in_reach(s, s->block->rare_heaps[s->listed_count]) &&
        nim_bitmaps_could_deepen(&s->recent.by_code, max_bytes))
        return true;
    /* There are more parts to choose witnesses from. */
    if (!s->witnesses.partners.complete && s->block->sequence->count > 3 * s->planned_at)
        return true;
    /* Another mask may be better by now, or the sieve. */
    return s->block->rare_count > s->planned_count + s->planned_count / 2 + 8;
}
