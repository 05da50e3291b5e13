/* Every split of a heap, at a fraction of a cycle each.
 *
 * The first splits reach most of the values that any will, and are marked one by one. After that a
 * split is hardly ever news. So a vector of splits is looked up in the set of values found so far,
 * and only those that get through are marked. A table in registers holds a window of the set;
 * windows are taken from the bottom up, until one has a value that no split reaches. */

enum {
    TILE = 4096, /* splits: the heaps take turns on each tile, while it is in the nearest cache */
    WINDOW_WORDS = SIEVE_WINDOW / 64,
};

/* Marks the far splits whose smaller part is at most `most`. */
INLINE void mark_first(const nim_block *block, unsigned width, size_t heap, size_t most,
                       uint8_t *seen) {
    const void *values = block->sequence->data;
    for (size_t i = 0; i < block->game->splits.count; i++) {
        size_t stones = heap - block->game->splits.takes[i];
        size_t last = nim_largest_part(block->game, stones);
        last = last < most ? last : most;
        size_t part = stones < block->first ? 1 : stones - block->first + 1;
        UNROLLED for (; part <= last; part++) {
            seen[value_at(values, width, part) ^ value_at(values, width, stones - part)] = 1;
        }
    }
}

#ifdef NO_LOOK_UP

INLINE size_t first_marks(const nim_block *block) {
    return block->first;
}

INLINE void sieve_rest(nim_block *block, unsigned width, size_t index, size_t end) {
    (void)width;
    while (index < end)
        block->sure_below[index++] = (uint16_t)block->bound;
}

#else

/* Values, cut into the two bytes that the look-up needs. */
typedef struct {
    _Alignas(64) uint8_t byte[TILE + 512]; /* which byte of its window holds a value's bit */
    uint8_t bit[TILE + 512];               /* which bit of that, plus 8 times the window */
} planes;

/* The parts from `part` on, and backwards from `top` the parts that go with them. */
typedef struct {
    size_t part, count, top;
    planes small, large;
} tile;

/* Cuts 64 values, xored with `base`, going up from `heap` or down from it. */
INLINE void cut(const void *restrict values, unsigned width, size_t heap, bool down, size_t base,
                uint8_t *restrict byte, uint8_t *restrict bit) {
    for (size_t i = 0; i < 64; i++) {
        uint16_t value = (uint16_t)(value_at(values, width, down ? heap - i : heap + i) ^ base);
        byte[i] = (uint8_t)(value % SIEVE_WINDOW / 8);
        bit[i] = (uint8_t)(value % 8 | value / SIEVE_WINDOW * 8);
    }
}

INLINE bytes look_up(const uint8_t *table, bytes index) {
#ifdef LOOK_UP_WINDOW
    return LOOK_UP_WINDOW(table, index);
#else
    bytes entry = {0};
    UNROLLED for (uint8_t at = 0; at < SIEVE_WINDOW / 8; at += 16) {
        entry |= look_up_16(table + at, index ^ at);
    }
    return entry;
#endif
}

typedef struct {
    uint64_t lanes[TILE / 64];
    uint32_t starts[TILE / 64];
} news;

/* Lists the runs of 64 splits that have any value in the table. No branch depends on the values. */
INLINE size_t filter(const tile *t, size_t stones, const uint8_t *restrict table,
                     news *restrict out) {
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    size_t count = 0, skew = t->top - (stones - t->part);
    for (size_t start = 0; start < t->count; start += 64) {
        uint64_t lanes = 0;
        UNROLLED for (size_t v = 0; v < 64; v += VECTOR_BYTES) {
            bytes byte = load(t->small.byte + start + v) ^ load(t->large.byte + skew + start + v);
            bytes bit = load(t->small.bit + start + v) ^ load(t->large.bit + skew + start + v);
            lanes |= nonzero_lanes(look_up(table, byte) & look_up_16(bits, bit)) << v;
        }
        out->lanes[count] = lanes;
        out->starts[count] = (uint32_t)start;
        count += lanes != 0;
    }
    return count;
}

/* Marks one split of each run in a round, and keeps the runs that have more. */
INLINE void mark_news(const nim_block *block, unsigned width, size_t stones, size_t first_part,
                      news *n, size_t count, uint64_t *options) {
    const void *values = block->sequence->data;
    size_t halved = block->game->unequal ? stones : 0;
    for (size_t left; count > 0; count = left) {
        left = 0;
        for (size_t i = 0; i < count; i++) {
            uint64_t lanes = n->lanes[i];
            uint32_t start = n->starts[i];
            size_t part = first_part + start + (size_t)__builtin_ctzll(lanes);
            if (2 * part != halved)
                nim_set_bit(options,
                            value_at(values, width, part) ^ value_at(values, width, stones - part));
            n->lanes[left] = lanes &= lanes - 1;
            n->starts[left] = start;
            left += lanes != 0;
        }
    }
}

/* Sieves a tile for one heap. False if its window has no value left to find. */
INLINE bool sieve_tile(nim_block *block, unsigned width, const tile *t, size_t index, size_t base) {
    uint64_t *options = nim_block_options(block, index);
    for (size_t i = 0; i < block->game->splits.count; i++) {
        uint64_t missing[WINDOW_WORDS], any = 0;
        for (size_t word = 0; word < WINDOW_WORDS; word++)
            any |= missing[word] = word < block->words ? ~options[base / 64 + word] : 0;
        if (!any)
            return false;
        news found;
        size_t stones = block->first + index - block->game->splits.takes[i];
        size_t count = filter(t, stones, (const uint8_t *)missing, &found);
        mark_news(block, width, stones, t->part, &found, count, options);
    }
    return true;
}

/* A multiple of 64, and enough that the other part of any later split is far. */
INLINE size_t first_marks(const nim_block *block) {
    return block->bound < 512 ? 512 : block->bound;
}

/* One pass, for the window from `base` and the heaps from `index` that have a bit in `heaps`. Parts
 * may run a little past the middle, which only repeats some splits. */
INLINE void sieve_window(nim_block *block, unsigned width, size_t index, uint64_t heaps,
                         size_t base) {
    const void *values = block->sequence->data;
    const nim_take_list *splits = &block->game->splits;
    size_t most_stones = block->first + index + NIM_SIEVE_HEAPS - 1 - splits->takes[0];
    size_t spread = NIM_SIEVE_HEAPS + splits->takes[splits->count - 1] - splits->takes[0];
    tile t;
    for (t.part = first_marks(block) + 1; heaps && t.part <= most_stones / 2; t.part += t.count) {
        /* Early tiles are short, since what they find makes the next one quicker. */
        size_t wanted = t.part / 2 < TILE ? t.part / 2 : TILE, left = most_stones / 2 + 1 - t.part;
        t.count = left < wanted ? (left + 63) / 64 * 64 : wanted / 64 * 64;
        t.top = most_stones - t.part;
        for (size_t i = 0; i < t.count; i += 64)
            cut(values, width, t.part + i, false, base, t.small.byte + i, t.small.bit + i);
        for (size_t i = 0; i < t.count + spread; i += 64)
            cut(values, width, t.top - i, true, 0, t.large.byte + i, t.large.bit + i);
        for (uint64_t rest = heaps; rest; rest &= rest - 1)
            if (!sieve_tile(block, width, &t, index + (size_t)__builtin_ctzll(rest), base))
                heaps ^= rest & -rest;
    }
}

INLINE void sieve_rest(nim_block *block, unsigned width, size_t index, size_t end) {
    uint64_t heaps = UINT64_MAX >> (64 - (end - index));
    for (size_t base = 0; heaps; base += SIEVE_WINDOW) {
        sieve_window(block, width, index, heaps, base);
        size_t sure = base + SIEVE_WINDOW < block->bound ? base + SIEVE_WINDOW : block->bound;
        for (uint64_t rest = heaps; rest; rest &= rest - 1) {
            size_t at = index + (size_t)__builtin_ctzll(rest);
            block->sure_below[at] = (uint16_t)sure;
            if (sure == block->bound ||
                nim_least_missing(nim_block_options(block, at), sure / 64) < sure)
                heaps ^= rest & -rest;
        }
    }
}

#endif

INLINE void sieve_at_width(nim_block *block, unsigned width, size_t index) {
    size_t end = index + NIM_SIEVE_HEAPS < block->count ? index + NIM_SIEVE_HEAPS : block->count;
    _Alignas(64) uint8_t seen[NIM_MAX_BLOCK_VALUE + 1];
    memset(seen, 0, block->bound);
    for (size_t at = index; at < end; at++) {
        mark_first(block, width, block->first + at, first_marks(block), seen);
        for (size_t word = 0; word < block->words; word++)
            nim_block_options(block, at)[word] = take_flags(seen + word * 64);
    }
    sieve_rest(block, width, index, end);
}

TARGET static void sieve(nim_block *block, size_t index) {
    if (block->sequence->width == 1)
        sieve_at_width(block, 1, index);
    else
        sieve_at_width(block, 2, index);
}
