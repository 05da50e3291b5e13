/* The part of the work that must go one heap at a time. The nearest probes come last, so that the
 * processor can start on a heap before it has finished the one before. */

/* With values below 64, the options stay in a register. */
INLINE size_t add_near_in_word(uint64_t *options, const uint16_t *here, const nim_probe *near,
                               size_t count) {
    uint64_t bits = *options;
    for (const nim_probe *p = near + count; p != near; p--)
        bits |= UINT64_C(1) << (p[-1].value ^ *(here - p[-1].distance));
    *options = bits;
    return nim_least_missing(&bits, 1);
}

INLINE size_t add_near(uint64_t *options, size_t word_count, uint8_t *seen, const uint16_t *here,
                       const nim_probe *near, size_t count) {
    for (const nim_probe *p = near + count; p != near; p--)
        seen[p[-1].value ^ *(here - p[-1].distance)] = 1;
    size_t least = word_count * 64;
    for (size_t word = word_count; word-- > 0;) {
        uint64_t missing = ~(options[word] |= take_flags(seen + word * 64));
        size_t first = word * 64 + (size_t)__builtin_ctzll(missing | UINT64_C(1) << 63);
        least ^= (least ^ first) & -(size_t)(missing != 0); /* a branch would be a coin toss */
    }
    return least;
}

TARGET static void settle(nim_block *block, size_t end) {
    const nim_probe *near = block->near;
    const bool *rare = block->rare;
    uint8_t *seen = block->seen;
    size_t word_count = block->words, near_count = block->near_count, first = block->first;
    size_t index = block->done;
    uint64_t *options = nim_block_options(block, index);
    for (size_t count = 0; index < end; index++, options += word_count) {
        while (count < near_count && near[count].distance <= index)
            count++;
        uint16_t *here = block->values + index;
        size_t value = word_count == 1 ? add_near_in_word(options, here, near, count)
                                       : add_near(options, word_count, seen, here, near, count);
        if (value >= block->sure_below[index] || rare[nim_key(value, first + index)])
            break;
        *here = (uint16_t)value;
    }
    block->done = index;
}
