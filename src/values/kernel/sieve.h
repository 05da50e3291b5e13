/* Every split of a heap, at a fraction of a cycle each.
 *
 * The first splits reach most of the values that any will, and are marked one by one. After that a
 * split is hardly ever news. So a vector of splits is looked up in the set of values found so far,
 * and only those that get through are marked. A table in registers holds a window of the set;
 * windows are taken from the bottom up, until one has a value that no split reaches. */

enum {
    WINDOW_WORDS = NIM_SIEVE_WINDOW / 64,
    RUNS = 64,        /* of 64 splits, in a tile */
    TILE = RUNS * 64, /* the heaps take turns on each tile, while it is in the nearest cache */
    BATCH = 16,       /* numbers of stones whose news is marked together */
};

/* A multiple of 64, and enough that the other part of any later split is far. */
INLINE size_t first_marks(const nim_block *block) {
    if (!QUICK_LOOK_UP)
        return block->first;
    return block->bound > 1024 ? 2048 : 1024;
}

/* Up to 64 heaps. With several takes, each number of stones that is left to split serves several of
 * them, and is sieved only once. */
typedef struct {
    nim_block *block;
    size_t index;  /* of the first, in the block */
    uint64_t open; /* those that still have values to look for */
} squad;

/* The open heaps that can split this many stones. */
INLINE uint64_t served_by(const squad *s, size_t stones) {
    const nim_take_list *splits = &s->block->game->splits;
    uint64_t heaps = 0;
    for (size_t i = 0; i < splits->count; i++) {
        size_t place = stones + splits->takes[i] - s->block->first - s->index;
        heaps |= (uint64_t)(place < 64) << place % 64;
    }
    return heaps & s->open;
}

INLINE size_t least_stones(const squad *s) {
    const nim_take_list *splits = &s->block->game->splits;
    return s->block->first + s->index - splits->takes[splits->count - 1];
}

INLINE size_t most_stones(const squad *s) {
    return s->block->first + s->index + 63 - s->block->game->splits.takes[0];
}

INLINE uint64_t *options_of_first(const squad *s, uint64_t heaps) {
    return nim_block_options(s->block, s->index + (size_t)__builtin_ctzll(heaps));
}

/* Moves a window of flags into the options of these heaps. */
INLINE void hand_out(const squad *s, uint64_t heaps, size_t base, uint8_t *flags) {
    uint64_t found[WINDOW_WORDS];
    UNROLLED for (size_t word = 0; word < WINDOW_WORDS; word++) {
        found[word] = take_flags(flags + word * 64);
    }
    for (; heaps; heaps &= heaps - 1) {
        uint64_t *window = options_of_first(s, heaps) + base / 64;
        UNROLLED for (size_t word = 0; word < WINDOW_WORDS; word++) {
            window[word] |= found[word];
        }
    }
}

/* Marks the far splits with those first parts. */
INLINE void mark_first(const squad *s, unsigned width, size_t stones, uint8_t *flags) {
    const nim_block *block = s->block;
    const void *values = block->sequence->data;
    uint64_t heaps = served_by(s, stones);
    if (!heaps)
        return;
    size_t last = nim_largest_part(block->game, stones);
    last = last < first_marks(block) ? last : first_marks(block);
    size_t part = stones < block->first ? 1 : stones - block->first + 1;
    UNROLLED for (; part <= last; part++) {
        flags[value_at(values, width, part) ^ value_at(values, width, stones - part)] = 1;
    }
    for (size_t base = 0; base < block->bound; base += NIM_SIEVE_WINDOW)
        hand_out(s, heaps, base, flags + base);
}

/* Values, cut into the two bytes that the look-up needs. */
typedef struct {
    _Alignas(64) uint8_t byte[TILE + 512]; /* which byte of its window holds a value's bit */
    uint8_t bit[TILE + 512];               /* which bit of that, plus 8 times the window */
} planes;

/* The parts from `part` on, and backwards from `top` the parts that go with them. */
typedef struct {
    size_t base; /* the first value of the window */
    size_t part, runs, top;
    planes small, large;
} tile;

/* Cuts 64 values, xored with `base`, going up from `heap` or down from it. Compilers make vector
 * code of these three loops, but not of one that does it all. */
INLINE void cut(const void *values, unsigned width, size_t heap, bool down, size_t base,
                uint8_t *restrict byte, uint8_t *restrict bit) {
    uint16_t rising[64], falling[64];
    for (size_t i = 0; i < 64; i++)
        rising[i] = (uint16_t)value_at(values, width, (down ? heap - 63 : heap) + i);
    for (int i = 0; i < 64; i++)
        falling[i] = rising[63 - i];
    for (size_t i = 0; i < 64; i++) {
        uint16_t value = (uint16_t)((down ? falling[i] : rising[i]) ^ base);
        byte[i] = (uint8_t)(value % NIM_SIEVE_WINDOW / 8);
        bit[i] = (uint8_t)(value % 8 | value / NIM_SIEVE_WINDOW * 8);
    }
}

INLINE bytes look_up_64(const uint8_t *table, bytes index) {
#ifdef LOOK_UP_64
    return LOOK_UP_64(table, index);
#else
    bytes entry = {0};
    UNROLLED for (uint8_t at = 0; at < 64; at += 16) {
        entry |= look_up_16(table + at, index ^ at);
    }
    return entry;
#endif
}

/* A run of splits, some of which reach a value that their heap did not have. */
typedef struct {
    uint64_t splits;
    /* From the low end: where its small parts start in the tile, and its large parts, in 16 bits
     * each; and where the heap's flags start. */
    uint64_t places;
} news;

/* Appends the tile's news for one heap, whose larger parts start at `large`. */
INLINE news *filter(const tile *t, size_t large, const uint8_t *restrict window, size_t flags,
                    news *restrict end) {
    uint64_t found[RUNS];
    uint8_t any[RUNS] = {0};
    for (size_t run = 0; run < t->runs; run++) {
        uint64_t splits = 0;
        UNROLLED for (size_t v = 0; v < 64; v += VECTOR_BYTES) {
            size_t at = 64 * run + v;
            bytes byte = load(t->small.byte + at) ^ load(t->large.byte + large + at);
            bytes bit = load(t->small.bit + at) ^ load(t->large.bit + large + at);
            splits |= nonzero_lanes(~look_up_64(window, byte) & one_bit(bit)) << v;
        }
        found[run] = splits;
        any[run] = splits != 0;
    }
    for (uint64_t runs = take_flags(any); runs; runs &= runs - 1) {
        size_t at = 64 * (size_t)__builtin_ctzll(runs);
        *end++ = (news){found[at / 64], at | (large + at) << 16 | (uint64_t)flags << 32};
    }
    return end;
}

/* Marks one split of each run in a round, and keeps the runs that have more. So hardly a branch
 * depends on the values. */
INLINE void mark_news(const nim_block *block, unsigned width, const tile *t, news *list, news *end,
                      uint8_t *flags) {
    const void *values = block->sequence->data;
    size_t part = t->part, top = t->top;
    bool unequal = block->game->unequal;
    for (news *kept; end != list; end = kept) {
        kept = list;
        for (const news *next = list; next != end; next++) {
            uint64_t splits = next->splits, places = next->places;
            size_t lane = (size_t)__builtin_ctzll(splits);
            size_t small = part + (uint16_t)places + lane;
            size_t large = top - ((uint32_t)places >> 16) - lane;
            size_t value = value_at(values, width, small) ^ value_at(values, width, large);
            if (__builtin_expect(small != large, true) || !unequal)
                flags[(places >> 32) + value % NIM_SIEVE_WINDOW] = 1;
            splits &= splits - 1;
            *kept = (news){splits, places};
            kept += splits != 0;
        }
    }
}

/* Sieves a tile for a batch of numbers of stones. `flags` has a clear window for each, before and
 * after. */
INLINE void sieve_batch(const squad *s, unsigned width, const tile *t, size_t first, size_t count,
                        uint8_t *flags) {
    news list[BATCH * RUNS], *end = list;
    uint64_t served[BATCH];
    for (size_t i = 0; i < count; i++) {
        if (!(served[i] = served_by(s, first + i)))
            continue;
        uint64_t known[WINDOW_WORDS];
        memset(known, 0xff, sizeof known);
        for (uint64_t heaps = served[i]; heaps; heaps &= heaps - 1)
            for (size_t word = 0; word < WINDOW_WORDS; word++)
                known[word] &= options_of_first(s, heaps)[t->base / 64 + word];
        end =
            filter(t, t->top - (first + i - t->part), (uint8_t *)known, i * NIM_SIEVE_WINDOW, end);
    }
    mark_news(s->block, width, t, list, end, flags);
    for (size_t i = 0; i < count; i++)
        if (served[i])
            hand_out(s, served[i], t->base, flags + i * NIM_SIEVE_WINDOW);
}

/* The open heaps that have every value of the window. */
INLINE uint64_t full_heaps(const squad *s, size_t base) {
    uint64_t full = 0;
    for (uint64_t heaps = s->open; heaps; heaps &= heaps - 1) {
        uint64_t all = UINT64_MAX;
        for (size_t word = 0; word < WINDOW_WORDS; word++)
            all &= options_of_first(s, heaps)[base / 64 + word];
        full |= all == UINT64_MAX ? heaps & -heaps : 0;
    }
    return full;
}

/* One pass. Parts may run a little past the middle, which only repeats some splits. */
INLINE void sieve_window(squad s, unsigned width, size_t base, uint8_t *flags) {
    const void *values = s.block->sequence->data;
    size_t least = least_stones(&s), most = most_stones(&s);
    tile t;
    t.base = base;
    for (t.part = first_marks(s.block) + 1; t.part <= most / 2 && (s.open ^= full_heaps(&s, base));
         t.part += 64 * t.runs) {
        /* Early tiles are short, since what they find makes the next one quicker. */
        size_t wanted = t.part / 2 < TILE ? t.part / 2 : TILE, left = most / 2 + 1 - t.part;
        t.runs = left < wanted ? (left + 63) / 64 : wanted / 64;
        t.top = most - t.part;
        for (size_t i = 0; i < 64 * t.runs; i += 64)
            cut(values, width, t.part + i, false, base, t.small.byte + i, t.small.bit + i);
        for (size_t i = 0; i < 64 * t.runs + most - least; i += 64)
            cut(values, width, t.top - i, true, 0, t.large.byte + i, t.large.bit + i);
        for (size_t stones = least; stones <= most; stones += BATCH)
            sieve_batch(&s, width, &t, stones, most - stones < BATCH ? most - stones + 1 : BATCH,
                        flags);
    }
}

INLINE void sieve_at_width(nim_block *block, unsigned width, size_t index) {
    _Static_assert(BATCH * NIM_SIEVE_WINDOW <= NIM_MAX_BLOCK_VALUE + 1, "one array serves both");
    _Alignas(64) uint8_t flags[NIM_MAX_BLOCK_VALUE + 1] = {0};
    size_t count = block->count - index < NIM_SIEVE_HEAPS ? block->count - index : NIM_SIEVE_HEAPS;
    squad s = {block, index, UINT64_MAX >> (64 - count)};
    memset(nim_block_options(block, index), 0, count * block->bound / 8);
    for (size_t stones = least_stones(&s); stones <= most_stones(&s); stones++)
        mark_first(&s, width, stones, flags);
    for (size_t base = 0; s.open && base < block->bound; base += NIM_SIEVE_WINDOW) {
        sieve_window(s, width, base, flags);
        for (uint64_t heaps = s.open; heaps; heaps &= heaps - 1)
            block->sure_below[index + (size_t)__builtin_ctzll(heaps)] =
                (uint16_t)(base + NIM_SIEVE_WINDOW);
        s.open = full_heaps(&s, base);
    }
}

TARGET static void sieve(nim_block *block, size_t index) {
    if (block->sequence->width == 1)
        sieve_at_width(block, 1, index);
    else
        sieve_at_width(block, 2, index);
}
