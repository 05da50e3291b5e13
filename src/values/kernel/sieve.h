/* Every split of a heap, at a fraction of a cycle each.
 *
 * Samples from all along the splits reach most of the values that any will, and are marked one by
 * one. After that a split is hardly ever news. So a vector of splits is looked up in the set of
 * values still wanted, and only those that get through are marked. A table in registers holds a
 * window of the set; windows are taken from the bottom up, until one has a value that no split
 * reaches.
 *
 * Under a mask, the splits with a rare part are marked too, which decides every common value. The
 * rest are then sieved only while a heap's least missing value is rare. */

enum {
    WINDOW_WORDS = NIM_SIEVE_WINDOW / 64,
    RUNS = 64,        /* of 64 splits, in a tile */
    TILE = RUNS * 64, /* the heaps take turns on each tile, while it is in the nearest cache */
    FIRST_TILE = 1024,
    SAMPLE = 16, /* neighbouring splits */
    BATCH = 16,  /* numbers of stones whose news is marked together */
};

/* The parts up to this one are all marked: enough that the other part of any later split is far. */
INLINE size_t first_marks(const nim_block *block) {
    return QUICK_LOOK_UP ? (block->count + 63) / 64 * 64 : block->first;
}

/* From one sample of the splits to the next. It takes more of them to reach more values. */
INLINE size_t sample_gap(const nim_block *block) {
    size_t samples = 32 + (size_t)block->sequence->max_value / SAMPLE;
    size_t gap = block->first / 2 / (samples < 128 ? samples : 128);
    return gap > SAMPLE ? gap : SAMPLE;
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

/* Marks the far splits that have a rare part. */
INLINE void mark_rare(const nim_block *block, unsigned width, size_t stones, uint8_t *flags) {
    const void *values = block->sequence->data;
    const size_t *part = block->rare_heaps, *end = part + block->rare_count;
    while (part < end && *part + block->first <= stones)
        part++;
    while (part < end && end[-1] >= stones)
        end--;
    size_t halved = block->game->unequal ? stones : 0;
    UNROLLED for (; part < end; part++) {
        if (2 * *part != halved)
            flags[value_at(values, width, *part) ^ value_at(values, width, stones - *part)] = 1;
    }
}

/* Marks the far splits with the first parts, and samples of the rest. */
INLINE void mark_first(const squad *s, unsigned width, size_t stones, uint8_t *flags) {
    const nim_block *block = s->block;
    const void *values = block->sequence->data;
    uint64_t heaps = served_by(s, stones);
    if (!heaps)
        return;
    size_t largest = nim_largest_part(block->game, stones);
    size_t last = largest < first_marks(block) ? largest : first_marks(block);
    size_t part = stones < block->first ? 1 : stones - block->first + 1;
    UNROLLED for (; part <= last; part++) {
        flags[value_at(values, width, part) ^ value_at(values, width, stones - part)] = 1;
    }
    for (size_t gap = sample_gap(block); part + SAMPLE <= largest; part += gap)
        UNROLLED for (size_t i = 0; i < SAMPLE; i++) {
            flags[value_at(values, width, part + i) ^ value_at(values, width, stones - part - i)] =
                1;
        }
    if (block->rare_count > 0)
        mark_rare(block, width, stones, flags);
    if (block->game->unequal && !flags[0])
        flags[0] = find(block->sequence, stones, last + 1, largest, 0) != 0;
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
 * code of these two loops, but not of one that does it all. */
INLINE void cut(const void *values, unsigned width, size_t heap, bool down, size_t base,
                uint8_t *restrict byte, uint8_t *restrict bit) {
    const uint8_t *narrow = (const uint8_t *)values + heap;
    const uint16_t *wide = (const uint16_t *)values + heap;
    uint16_t in_order[64];
    for (int i = 0; i < 64; i++)
        in_order[i] = (uint16_t)((width == 1 ? narrow[down ? -i : i] : wide[down ? -i : i]) ^ base);
    for (size_t i = 0; i < 64; i++) {
        byte[i] = (uint8_t)(in_order[i] % NIM_SIEVE_WINDOW / 8);
        bit[i] = (uint8_t)(in_order[i] % 8 | in_order[i] / NIM_SIEVE_WINDOW * 8);
    }
}

INLINE bytes look_up_64(const uint8_t *table, bytes index) {
#ifdef LOOK_UP_64
    return LOOK_UP_64(table, index);
#elif defined SIGNED_LOOK_UP
    /* Each quarter answers for all indices from its own on, and cancels the quarter before. */
    bytes entry = SIGNED_LOOK_UP(REPEAT_16(table), index);
    UNROLLED for (uint8_t at = 16; at < 64; at += 16) {
        entry ^= SIGNED_LOOK_UP(REPEAT_16(table + at) ^ REPEAT_16(table + at - 16), index - at);
    }
    return entry;
#else
    bytes entry = {0};
    UNROLLED for (uint8_t at = 0; at < 64; at += 16) {
        entry |= look_up_16(table + at, index ^ at);
    }
    return entry;
#endif
}

/* Sets a bit in the news, from `start` on, for each split that reaches a wanted value, and appends
 * the places of the runs that have any. The larger parts start at `large`. */
INLINE uint16_t *filter(const tile *t, size_t large, const uint8_t *restrict wanted,
                        uint64_t *restrict news, size_t start, uint16_t *restrict end) {
    UNROLLED for (size_t run = 0; run < t->runs; run++) {
        uint64_t splits = 0;
        UNROLLED for (size_t v = 0; v < 64; v += VECTOR_BYTES) {
            size_t at = 64 * run + v;
            bytes byte = load(t->small.byte + at) ^ load(t->large.byte + large + at);
            bytes bit = load(t->small.bit + at) ^ load(t->large.bit + large + at);
            splits |= nonzero_lanes(look_up_64(wanted, byte) & one_bit(bit)) << v;
        }
        news[start + run] = splits;
        *end = (uint16_t)(start + run);
        end += splits != 0;
    }
    return end;
}

/* Marks one split of each run in a round, and keeps the runs that have more. So hardly a branch
 * depends on the values. The batch's first larger parts start at `large`. */
INLINE void mark_news(const tile *t, size_t large, uint64_t *news, uint16_t *list, uint16_t *end,
                      uint8_t *flags) {
    for (uint16_t *kept; end != list; end = kept) {
        kept = list;
        for (const uint16_t *next = list; next != end; next++) {
            size_t run = *next, i = run / RUNS;
            uint64_t splits = news[run];
            size_t at = run % RUNS * 64 + (size_t)__builtin_ctzll(splits), other = large - i + at;
            size_t byte = t->small.byte[at] ^ t->large.byte[other];
            size_t bit = t->small.bit[at] ^ t->large.bit[other];
            flags[i * NIM_SIEVE_WINDOW + byte * 8 + bit] = 1;
            news[run] = splits &= splits - 1;
            *kept = (uint16_t)run;
            kept += splits != 0;
        }
    }
}

/* Sieves a tile for a batch of numbers of stones. `flags` has a window for each, and is clear
 * before and after. */
INLINE void sieve_batch(const squad *s, const tile *t, size_t first, size_t count, uint8_t *flags) {
    uint64_t served[BATCH], news[BATCH * RUNS];
    uint16_t list[BATCH * RUNS], *end = list;
    size_t large = t->top - (first - t->part);
    for (size_t i = 0; i < count; i++) {
        if (!(served[i] = served_by(s, first + i)))
            continue;
        uint64_t wanted[WINDOW_WORDS] = {0};
        for (uint64_t heaps = served[i]; heaps; heaps &= heaps - 1)
            for (size_t word = 0; word < WINDOW_WORDS; word++)
                wanted[word] |= ~options_of_first(s, heaps)[t->base / 64 + word];
        /* Equal parts would pass for a 0, so mark_first has looked for that. */
        if (s->block->game->unequal && t->base == 0)
            wanted[0] &= ~UINT64_C(1);
        end = filter(t, large - i, (uint8_t *)wanted, news, i * RUNS, end);
    }
    mark_news(t, large, news, list, end, flags);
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

/* The open heaps whose least missing value is in the window, and may yet be reached. */
INLINE uint64_t wanting_heaps(const squad *s, size_t base) {
    const nim_block *block = s->block;
    uint64_t wanting = s->open ^ full_heaps(s, base);
    for (uint64_t heaps = wanting; heaps && block->masked; heaps &= heaps - 1) {
        size_t value =
            base + nim_least_missing(options_of_first(s, heaps) + base / 64, WINDOW_WORDS);
        if (!block->rare[nim_key(value, block->first + s->index + (size_t)__builtin_ctzll(heaps))])
            wanting ^= heaps & -heaps;
    }
    return wanting;
}

/* One pass. Parts may run a little past the middle, which only repeats some splits. */
INLINE void sieve_window(squad s, unsigned width, size_t base, uint8_t *flags) {
    const void *values = s.block->sequence->data;
    size_t least = least_stones(&s), most = most_stones(&s);
    tile t;
    t.base = base;
    for (t.part = first_marks(s.block) + 1;
         t.part <= most / 2 && (s.open = wanting_heaps(&s, base)); t.part += 64 * t.runs) {
        /* Early tiles are short, since what they find makes the next one quicker. */
        size_t wanted = t.part / 2 + FIRST_TILE, left = most / 2 + 1 - t.part;
        wanted = wanted < TILE ? wanted : TILE;
        t.runs = left < wanted ? (left + 63) / 64 : wanted / 64;
        t.top = most - t.part;
        for (size_t i = 0; i < 64 * t.runs; i += 64)
            cut(values, width, t.part + i, false, base, t.small.byte + i, t.small.bit + i);
        for (size_t i = 0; i < 64 * t.runs + most - least; i += 64)
            cut(values, width, t.top - i, true, 0, t.large.byte + i, t.large.bit + i);
        for (size_t stones = least; stones <= most; stones += BATCH)
            sieve_batch(&s, &t, stones, most - stones < BATCH ? most - stones + 1 : BATCH, flags);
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
                (uint16_t)(block->masked ? block->bound : base + NIM_SIEVE_WINDOW);
        s.open = full_heaps(&s, base);
    }
}

TARGET static void sieve(nim_block *block, size_t index) {
    if (block->sequence->width == 1)
        sieve_at_width(block, 1, index);
    else
        sieve_at_width(block, 2, index);
}
