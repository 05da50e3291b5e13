/* The part of the work that must go in order of heap: near options, and then the least missing
 * value. Each heap waits on the one before, so the nearest probes come last. */

enum {
    GROUP = 8 /* heaps */
};

/* For values that fit a byte: adds the probes to a group of heaps, none of which they reach into.
 * Each byte of a value's `spread` makes one byte of a word of options. */
INLINE void add_to_group(nim_block *block, size_t word_count, size_t index, const nim_probe *probes,
                         size_t count) {
    words found[UINT8_MAX / 64 + 1][PER_LINE] = {0};
    const uint64_t *spread = block->spread + GROUP + index;
    for (size_t i = count; i-- > 0;)
        UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
            bytes value =
                load(spread + v * VECTOR_BYTES / 8 - probes[i].distance) ^ (uint8_t)probes[i].value;
            UNROLLED for (size_t word = 0; word < word_count; word++) {
                found[word][v] |= (words)one_bit(value ^ (uint8_t)(64 * word));
            }
        }
    UNROLLED for (size_t word = 0; word < word_count; word++) {
        uint64_t bits[GROUP];
        memcpy(bits, found[word], sizeof bits);
        UNROLLED for (size_t i = 0; i < GROUP; i++) {
            nim_block_options(block, index + i)[word] |= bits[i];
        }
    }
}

INLINE uint64_t spread_out(size_t value) {
    return value * UINT64_C(0x0101010101010101) ^ UINT64_C(0x3830282018100800);
}

/* These two add probes to one heap, and give its least missing value. */
INLINE size_t add_in_register(uint64_t *options, const uint16_t *here, const nim_probe *probes,
                              size_t count) {
    uint64_t bits = *options;
    for (size_t i = count; i-- > 0;) {
        unsigned value = probes[i].value ^ *(here - probes[i].distance);
        bits |= (uint64_t)(value < 64) << value % 64;
    }
    *options = bits;
    return nim_least_missing(&bits, 1);
}

INLINE size_t add_by_flags(uint64_t *options, size_t word_count, uint8_t *seen,
                           const uint16_t *here, const nim_probe *probes, size_t count) {
    UNROLLED for (size_t i = count; i > 0; i--) {
        seen[probes[i - 1].value ^ *(here - probes[i - 1].distance)] = 1;
    }
    size_t least = word_count * 64;
    for (size_t word = word_count; word-- > 0;) {
        uint64_t missing = ~(options[word] |= take_flags(seen + word * 64));
        size_t first = word * 64 + (size_t)__builtin_ctzll(missing | UINT64_C(1) << 63);
        least ^= (least ^ first) & -(size_t)(missing != 0); /* a branch would be a coin toss */
    }
    return least;
}

INLINE void settle_words(nim_block *block, size_t end, size_t word_count, bool grouped) {
    const nim_probe *near = block->near;
    size_t index = block->done, first = block->first, near_count = block->near_count;
    size_t singles = 0, within = 0; /* probes for one heap at a time, and for groups too */
    for (; index < end; index++) {
        while (singles < near_count && near[singles].distance <= index &&
               (!grouped || near[singles].distance < GROUP))
            singles++;
        if (grouped && index % GROUP == 0 && index > 0) {
            while (within < near_count && near[within].distance < index + GROUP)
                within++;
            add_to_group(block, word_count, index, near + singles, within - singles);
        }
        uint64_t *options = nim_block_options(block, index);
        uint16_t *here = block->values + index;
        size_t value = word_count == 1
                           ? add_in_register(options, here, near, singles)
                           : add_by_flags(options, word_count, block->seen, here, near, singles);
        if (value >= block->sure_below[index] || block->rare[nim_key(value, first + index)])
            break;
        *here = (uint16_t)value;
        block->spread[GROUP + index] = spread_out(value);
    }
    block->done = index;
}

TARGET static void settle(nim_block *block, size_t end) {
    /* The heaps just before this one may have had their values from elsewhere. */
    for (size_t i = block->done; i < block->done + GROUP; i++)
        block->spread[i] =
            spread_out((size_t)nim_sequence_at(block->sequence, block->first + i - GROUP));
    if (block->bound > UINT8_MAX + 1 || !QUICK_LOOK_UP)
        settle_words(block, end, block->near_words, false);
    else if (block->near_words == 1)
        settle_words(block, end, 1, true);
    else if (block->near_words == 2)
        settle_words(block, end, 2, true);
    else if (block->near_words == 3)
        settle_words(block, end, 3, true);
    else
        settle_words(block, end, 4, true);
}
