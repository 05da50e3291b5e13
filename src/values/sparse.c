#include "values/sparse.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    LEAST_DEPTH = 1 << 15,
    MOST_BITMAP_BYTES = 64 << 20,
    /* So few rare heaps are cheap to mark one by one, and do not make the bitmaps deeper. */
    STRAYS = 4,
    DEEP_WITNESSES = 256,
    /* In one turn. */
    RARE_PAGES = 8,
    WITNESS_PAGES = 3,
};

typedef struct {
    nim_probe_page *pages;
    size_t count, capacity;
    size_t heights[8]; /* of the columns, which run on from page to page */
} probe_list;

struct nim_sparse {
    nim_block *block;
    const nim_kernel *kernel;

    size_t *rare_heaps, rare_count, rare_capacity;
    size_t planned_count;  /* as many as there were at the start */
    size_t shallow_count;  /* the first so many are in reach of the bitmaps, and are in ... */
    probe_list rare;       /* ... this list, once for each take */
    probe_list *known;     /* for each value, its witnesses */
    size_t deep_witnesses; /* that were out of reach of the bitmaps */

    uint8_t *bitmap_bytes;
    nim_bitmaps bitmaps;
    size_t depth, most_depth; /* how many heaps before the block they hold */
    size_t mapped;            /* the heap at `bitmaps.now` */

    size_t targets;       /* values from here on are seldom needed, and are not looked for */
    nim_heap_bits *found; /* for each value */
    unsigned shares;
};

static bool add_probe(nim_sparse *s, probe_list *list, size_t take, size_t part) {
    nim_probe probe = {(uint32_t)(take + part),
                       (uint32_t)nim_sequence_at(s->block->sequence, part)};
    size_t shift = -probe.distance % 8, page = list->heights[shift] / NIM_PAGE_ROWS;
    if (page == list->count) {
        if (!NIM_RESERVE(list->pages, list->capacity, page + 1))
            return false;
        list->pages[list->count++] = (nim_probe_page){0};
    }
    list->pages[page].probes[shift][list->heights[shift]++ % NIM_PAGE_ROWS] =
        (nim_probe){(probe.distance + 7) / 8, probe.value};
    return nim_block_add_near(s->block, probe);
}

static bool is_shallow(const nim_sparse *s, size_t part) {
    return part + s->block->game->length <= s->depth;
}

static bool list_rare_probes(nim_sparse *s) {
    const nim_take_list *splits = &s->block->game->splits;
    for (; s->shallow_count < s->rare_count && is_shallow(s, s->rare_heaps[s->shallow_count]);
         s->shallow_count++)
        for (size_t i = 0; i < splits->count; i++)
            if (!add_probe(s, &s->rare, splits->takes[i], s->rare_heaps[s->shallow_count]))
                return false;
    return true;
}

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

/* The bitmaps have room to move on by half their depth before they slide back. An odd number of
 * cache lines between them keeps them from crowding into the same places of the cache. */
static bool make_bitmaps(nim_sparse *s, size_t wanted_depth) {
    const nim_sequence *sequence = s->block->sequence;
    size_t bound = s->block->bound;
    uint64_t budget = sequence->max_bytes / 4;
    s->most_depth = (size_t)(budget < MOST_BITMAP_BYTES ? budget : MOST_BITMAP_BYTES) / bound * 5;
    for (s->depth = LEAST_DEPTH; s->depth < wanted_depth && 2 * s->depth <= s->most_depth;)
        s->depth *= 2;
    s->bitmaps.stride = s->depth / 8 * 3 / 2 + 64;
    if (!(s->bitmap_bytes = calloc(bound, s->bitmaps.stride)))
        return false;
    s->bitmaps.now = s->bitmap_bytes + s->depth / 8;
    s->mapped = sequence->count;
    for (size_t back = 1; back <= s->depth && back < sequence->count; back++) {
        size_t value = (size_t)nim_sequence_at(sequence, sequence->count - back);
        size_t bit = s->depth - back;
        s->bitmap_bytes[value * s->bitmaps.stride + bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    return true;
}

nim_sparse *nim_sparse_new(nim_block *block, const nim_kernel *kernel, size_t least_depth) {
    nim_sparse *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    s->block = block;
    s->kernel = kernel;
    s->targets = (size_t)block->sequence->max_value + 1;
    s->known = calloc(block->bound, sizeof *s->known);
    s->found = aligned_alloc(sizeof *s->found, block->bound * sizeof *s->found);
    if (s->known && s->found && find_rare_heaps(s)) {
        size_t depth = s->rare_count > STRAYS ? 2 * s->rare_heaps[s->rare_count - 1 - STRAYS] : 0;
        if (make_bitmaps(s, depth > least_depth ? depth : least_depth) && list_rare_probes(s))
            return s;
    }
    nim_sparse_free(s);
    return NULL;
}

void nim_sparse_free(nim_sparse *s) {
    if (!s)
        return;
    for (size_t value = 0; s->known && value < s->block->bound; value++)
        free(s->known[value].pages);
    free(s->rare.pages);
    free(s->known);
    free(s->rare_heaps);
    free(s->bitmap_bytes);
    free(s->found);
    free(s);
}

/* Takes in the values of the block that has just been finished. */
static void move_bitmaps_on(nim_sparse *s) {
    const uint16_t *values = s->block->values;
    uint8_t *now = s->bitmaps.now;
    size_t stride = s->bitmaps.stride, kept = s->depth / 8;
    uint16_t largest = 0;
    for (size_t i = 0; i < NIM_BLOCK_HEAPS; i++)
        largest = values[i] > largest ? values[i] : largest;
    /* It rises at once, and falls slowly. */
    size_t needed = (size_t)largest + 1;
    s->targets = needed + (needed < s->targets ? (s->targets - needed) * 7 / 8 : 0);
    for (size_t bit = 0; bit < 8; bit++)
        for (size_t byte = 0; byte < NIM_BLOCK_HEAPS / 8; byte++)
            now[values[8 * byte + bit] * stride + byte] |= (uint8_t)(1 << bit);
    s->mapped += NIM_BLOCK_HEAPS;
    s->bitmaps.now = now += NIM_BLOCK_HEAPS / 8;
    if (now + sizeof(nim_heap_bits) <= s->bitmap_bytes + stride)
        return;
    for (size_t value = 0; value < s->block->bound; value++) {
        uint8_t *bitmap = s->bitmap_bytes + value * stride;
        memmove(bitmap, now + value * stride - kept, kept);
        memset(bitmap + kept, 0, stride - kept);
    }
    s->bitmaps.now = s->bitmap_bytes + kept;
}

/* A word with a bit for each heap in which this value is rare, or else common. */
static uint64_t heaps_where(const nim_block *block, size_t value, bool rare) {
    const uint64_t even = UINT64_C(0x5555555555555555);
    return (block->rare[nim_key(value, block->first)] == rare ? even : 0) |
           (block->rare[nim_key(value, block->first + 1)] == rare ? ~even : 0);
}

static bool has_all(const nim_heap_bits *found, uint64_t wanted) {
    uint64_t all = found->words[NIM_BLOCK_WORDS - 1] | UINT64_MAX << NIM_BLOCK_HEAPS % 64;
    for (size_t word = 0; word < NIM_BLOCK_WORDS - 1; word++)
        all &= found->words[word];
    return (all & wanted) == wanted;
}

/* Tries one share of the values, page by page, since a page reads the same stretch of the bitmaps
 * for every value. A rare value drops out once every heap has it. */
static void try_values(nim_sparse *s, size_t share, bool rare) {
    uint16_t open[NIM_MAX_BLOCK_VALUE + 1];
    size_t count = 0;
    for (size_t value = 0, turns[2] = {0}; value < s->targets; value++) {
        size_t *turn = &turns[s->block->rare[nim_key(value, 0)]];
        open[count] = (uint16_t)value;
        count += *turn == share && heaps_where(s->block, value, rare);
        *turn = *turn + 1 == s->shares ? 0 : *turn + 1;
    }
    size_t step = rare ? WITNESS_PAGES : RARE_PAGES;
    for (size_t from = 0, left; count > 0; from += step, count = left) {
        left = 0;
        for (size_t i = 0; i < count; i++) {
            uint16_t value = open[i];
            const probe_list *list = rare ? &s->known[value] : &s->rare;
            size_t pages = list->count - from < step ? list->count - from : step;
            if (pages > 0)
                s->kernel->probe(&s->bitmaps, list->pages + from, pages, value, &s->found[value]);
            open[left] = value;
            left += from + step < list->count &&
                    !(rare && has_all(&s->found[value], heaps_where(s->block, value, rare)));
        }
    }
}

static void try_share(void *context, size_t share) {
    nim_sparse *s = context;
    try_values(s, share, false);
    try_values(s, share, true);
}

void nim_sparse_fill(nim_sparse *s, nim_crew *crew, unsigned threads) {
    nim_block *block = s->block;
    if (s->mapped < block->first)
        move_bitmaps_on(s);
    size_t words = (s->targets + 63) / 64;
    memset(s->found, 0, words * 64 * sizeof *s->found);
    s->shares = threads;
    nim_crew_share(crew, threads, try_share, s);

    block->near_words = words;
    if (words < block->words)
        memset(block->options, 0, NIM_BLOCK_HEAPS * block->bound / 8);
    for (size_t word = 0; word < words; word++)
        s->kernel->transpose(s->found + word * 64, block, word);
    for (size_t i = 0; i < NIM_BLOCK_HEAPS; i++)
        block->sure_below[i] = (uint16_t)s->targets;
    for (size_t i = s->shallow_count; i < s->rare_count; i++)
        nim_block_mark_splits(block, s->rare_heaps[i]);
}

void nim_sparse_complete(nim_sparse *s) {
    nim_block *block = s->block;
    const nim_sequence sequence = *block->sequence;
    uint64_t *options = nim_block_options(block, block->done);
    for (size_t i = 0; i < block->game->splits.count; i++) {
        size_t stones = sequence.count - block->game->splits.takes[i];
        size_t halved = block->game->unequal ? stones : 0;
        const size_t *part = s->rare_heaps, *end = part + s->rare_count;
        for (; part != end && *part < stones; part++)
            if (2 * *part != halved)
                nim_set_bit(options, (size_t)(nim_sequence_at(&sequence, *part) ^
                                              nim_sequence_at(&sequence, stones - *part)));
    }
    nim_block_mark_near(block);
    block->sure_below[block->done] = (uint16_t)block->bound;
}

bool nim_sparse_add_rare(nim_sparse *s) {
    size_t heap = s->block->sequence->count - 1;
    nim_block_mark_splits(s->block, heap);
    return note_rare(s, heap) && list_rare_probes(s);
}

bool nim_sparse_add_witness(nim_sparse *s, size_t target, size_t take, size_t part) {
    if (target >= s->targets)
        return true;
    if (is_shallow(s, part))
        return add_probe(s, &s->known[target], take, part);
    s->deep_witnesses++;
    return true;
}

size_t nim_sparse_score(const nim_sparse *s, size_t target, size_t take, size_t part) {
    size_t partner = target ^ (size_t)nim_sequence_at(s->block->sequence, part), recent = 1;
    uint64_t words[NIM_BLOCK_WORDS];
    memcpy(words, s->bitmaps.now + partner * s->bitmaps.stride - sizeof words, sizeof words);
    for (size_t i = 0; i < NIM_BLOCK_WORDS; i++)
        recent += (size_t)__builtin_popcountll(words[i]);
    const probe_list *list = &s->known[target];
    bool has_room = list->heights[-(take + part) % 8] < list->count * NIM_PAGE_ROWS;
    return has_room ? recent + NIM_BLOCK_HEAPS : recent;
}

size_t nim_sparse_wanted_depth(const nim_sparse *s) {
    return s->deep_witnesses > DEEP_WITNESSES ? 4 * s->depth : s->depth;
}

bool nim_sparse_is_stale(const nim_sparse *s) {
    bool too_shallow = s->deep_witnesses > DEEP_WITNESSES ||
                       s->rare_count - s->shallow_count > 2 * STRAYS + s->shallow_count / 64;
    return (too_shallow && 2 * s->depth <= s->most_depth) ||
           s->rare_count > s->planned_count + s->planned_count / 4 + 2 * STRAYS;
}
