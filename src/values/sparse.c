#include "values/sparse.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "values/recent.h"

enum {
    DEEP_WITNESSES = 256,
    /* A near probe costs as much as very many far ones, so only one in so many is kept. */
    NEAR_WITNESS_COST = 200,
    /* A value may have one miss in each block for this many witnesses that it has. */
    WITNESSES_PER_MISS = 300,
    /* It may fall this many misses behind, by bad luck. */
    PATIENCE = 3,
    /* Each witness will serve many of the heaps that missed with it. So after this many for a value
     * in one block, only one in so many is kept. */
    FEW_OFFERS = 8,
    LESSONS = 4, /* in a task */
    LATELY_BITS = 15,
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
    size_t bound; /* the block's, when this was made */

    size_t *rare_heaps, rare_count, rare_capacity;
    size_t planned_count; /* as many as there were at the start */
    size_t listed_count;  /* the first so many have probes */
    probe_set early, late;

    /* Both kinds are listed only between blocks, when no other thread reads the lists. */
    nim_witness *witnesses;
    size_t witness_count, witness_capacity, listed_witnesses;
    uint32_t *debts;       /* for each value: what its misses have cost, less their allowance */
    size_t near_witnesses; /* that were offered */
    size_t deep_witnesses; /* that were out of reach of the bitmaps */
    nim_witness *lessons;  /* from this block, not yet improved */
    size_t lesson_count, lesson_capacity;
    uint32_t *offers; /* for each value: its witnesses found in this block */
    uint32_t *lately; /* hashes of those learnt */
    nim_partners partners;
    size_t planned_at; /* heap; every block starts an even number after it */

    nim_recent recent;
    bool started;
    sweep current, next;
};

static bool note_rare(nim_sparse *s, size_t heap) {
    if (!NIM_RESERVE(s->rare_heaps, s->rare_capacity, s->rare_count + 1))
        return false;
    s->rare_heaps[s->rare_count++] = heap;
    return true;
}

static bool find_rare_heaps(nim_sparse *s) {
    const nim_sequence sequence = *s->block->sequence;
    const bool *rare = s->block->rare;
    for (size_t heap = 1; heap < sequence.count; heap++)
        if (rare[nim_key((size_t)nim_sequence_at(&sequence, heap), heap)] && !note_rare(s, heap))
            return false;
    s->planned_count = s->rare_count;
    return true;
}

static bool make_bitmaps(nim_sparse *s, const nim_sparse *old) {
    size_t depth = old ? old->recent.by_value.depth : 0;
    if (old && old->deep_witnesses > DEEP_WITNESSES)
        depth *= 4;
    size_t last_rare = s->rare_count ? s->rare_heaps[s->rare_count - 1] : 0;
    return nim_recent_init(&s->recent, s->plan.kernel, s->block, s->plan.mask, depth,
                           last_rare + s->block->game->length);
}

/* The heaps of one block often offer the same witness.
 * Each slot remembers the last that fell in it. */
static bool is_repeat(nim_sparse *s, nim_witness w) {
    uint32_t hash = (uint32_t)((w.part << 18) + (w.value << 4) + w.take) * UINT32_C(0x9e3779b1);
    uint32_t *slot = &s->lately[hash >> (32 - LATELY_BITS)];
    bool repeat = *slot == hash;
    *slot = hash;
    return repeat;
}

static bool add_witness(nim_sparse *s, nim_witness witness) {
    if (witness.part < NIM_BLOCK_HEAPS && ++s->near_witnesses % NEAR_WITNESS_COST != 0)
        return true;
    if (witness.take + witness.part > s->recent.by_value.depth) {
        s->deep_witnesses++;
        return true;
    }
    if (is_repeat(s, witness))
        return true;
    if (!NIM_RESERVE(s->witnesses, s->witness_capacity, s->witness_count + 1))
        return false;
    s->witnesses[s->witness_count++] = witness;
    return true;
}

/* Near witnesses cost the most, and the longer sequence may have far ones to replace them. */
static bool inherit(nim_sparse *s, const nim_sparse *old) {
    if (!old || old->plan.mask.bits != s->plan.mask.bits)
        return true;
    for (size_t i = 0; i < old->witness_count; i++)
        if (old->witnesses[i].part >= NIM_BLOCK_HEAPS && !add_witness(s, old->witnesses[i]))
            return false;
    return true;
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
        .debts = calloc(bound, sizeof *s->debts),
        .offers = calloc(bound, sizeof *s->offers),
        .lately = calloc(1 << LATELY_BITS, sizeof *s->lately),
        .planned_at = block->sequence->count,
        .current = {s, .values = values,
                    .found = aligned_alloc(sizeof(nim_heap_bits), found_bytes)},
        .next = {s, .values = values, .found = aligned_alloc(sizeof(nim_heap_bits), found_bytes)},
    };
    nim_apply_mask(block, plan.mask);
    if (s->early.witnesses && s->late.witnesses && s->debts && s->current.found && s->next.found &&
        s->offers && s->lately && nim_partners_init(&s->partners, block) && find_rare_heaps(s) &&
        make_bitmaps(s, old) && inherit(s, old))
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
    free(s->rare_heaps);
    free(s->witnesses);
    free(s->debts);
    free(s->lessons);
    free(s->offers);
    free(s->lately);
    nim_partners_free(&s->partners);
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
    for (; s->listed_count < s->rare_count; s->listed_count++) {
        size_t part = s->rare_heaps[s->listed_count], value = value_of(s, part);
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

static void improve_lessons(void *context, size_t task) {
    nim_sparse *s = context;
    for (size_t i = task * LESSONS; i < (task + 1) * LESSONS && i < s->lesson_count; i++)
        s->lessons[i] = nim_better_witness(&s->partners, s->block, s->lessons[i]);
}

/* Turns what the last block offered into witnesses. */
static bool take_lessons(nim_sparse *s, nim_crew *crew) {
    nim_crew_offer(crew, (s->lesson_count + LESSONS - 1) / LESSONS, improve_lessons, s);
    nim_crew_finish(crew);
    for (size_t i = 0; i < s->lesson_count; i++)
        if (!add_witness(s, s->lessons[i]))
            return false;
    s->lesson_count = 0;
    return true;
}

static bool list_witnesses(nim_sparse *s) {
    for (; s->listed_witnesses < s->witness_count; s->listed_witnesses++) {
        nim_witness w = s->witnesses[s->listed_witnesses];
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
    memset(s->offers, 0, values * sizeof *s->offers);
    for (size_t value = 0; value < values; value++) {
        size_t bundles = s->early.witnesses[value].count + s->late.witnesses[value].count;
        uint32_t allowance = (uint32_t)(bundles * NIM_BUNDLE);
        s->debts[value] -= allowance < s->debts[value] ? allowance : s->debts[value];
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
    if (!take_lessons(s, crew) || !list_rare_heaps(s) || !list_witnesses(s))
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
    for (size_t i = w->rare_count; i < s->rare_count; i++)
        nim_block_mark_splits(block, s->rare_heaps[i]);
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
        const size_t *parts = s->rare_heaps, count = s->rare_count;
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

bool nim_sparse_add_rare(nim_sparse *s) {
    size_t heap = s->block->sequence->count - 1;
    nim_block_mark_splits(s->block, heap);
    return note_rare(s, heap);
}

bool nim_sparse_missed(nim_sparse *s, size_t value) {
    if (value >= s->current.values)
        return false;
    bool often = s->debts[value] >= PATIENCE * WITNESSES_PER_MISS;
    if (s->debts[value] < (PATIENCE + 1) * WITNESSES_PER_MISS)
        s->debts[value] += WITNESSES_PER_MISS;
    return often;
}

bool nim_sparse_learn(nim_sparse *s, nim_witness witness) {
    size_t offers = ++s->offers[witness.value];
    if (offers > FEW_OFFERS && offers % FEW_OFFERS != 0)
        return true;
    if (!NIM_RESERVE(s->lessons, s->lesson_capacity, s->lesson_count + 1))
        return false;
    s->lessons[s->lesson_count++] = witness;
    return true;
}

bool nim_sparse_is_stale(const nim_sparse *s) {
    uint64_t max_bytes = s->block->sequence->max_bytes;
    if (s->deep_witnesses > DEEP_WITNESSES &&
        nim_bitmaps_could_deepen(&s->recent.by_value, max_bytes))
        return true;
    if (s->listed_count < s->rare_count && !is_in_reach(s, s->rare_heaps[s->listed_count]) &&
        nim_bitmaps_could_deepen(&s->recent.by_code, max_bytes))
        return true;
    /* There are more parts to choose witnesses from. */
    if (!s->partners.complete && s->block->sequence->count > 3 * s->planned_at)
        return true;
    /* Another mask may be better by now, or the sieve. */
    return s->rare_count > s->planned_count + s->planned_count / 2 + 8;
}
