/* Turns a block's values into bitmaps, by way of a plane for each of their bits. */

TARGET static void slice(const uint16_t *values, size_t bits, nim_heap_bits *planes) {
    for (size_t word = 0; word < NIM_BLOCK_WORDS; word++)
        for (size_t first = 0; first < bits; first += 8) {
            uint8_t narrow[64];
            for (size_t i = 0; i < 64; i++)
                narrow[i] = (uint8_t)(values[64 * word + i] >> first);
            for (size_t bit = first; bit < bits && bit < first + 8; bit++) {
                uint64_t heaps = 0;
                UNROLLED for (size_t v = 0; v < 64; v += VECTOR_BYTES) {
                    heaps |= nonzero_lanes(load(narrow + v) & (uint8_t)(1 << bit % 8)) << v;
                }
                planes[bit].words[word] = heaps;
            }
        }
}

/* The heaps whose bit in this plane is the same as that bit of the number. */
INLINE words agreeing(const nim_heap_bits *planes, size_t bit, size_t number, size_t v) {
    return (words)load(planes[bit].words + v / 8) ^ ((uint64_t)(number >> bit & 1) - 1);
}

TARGET static void spell(const nim_heap_bits *planes, size_t bits, const nim_heap_bits *heaps,
                         size_t rows, uint8_t *now, size_t stride) {
    for (size_t first = 0; first < rows; first += 4)
        UNROLLED for (size_t v = 0; v < 64; v += VECTOR_BYTES) {
            words four = (words)load(heaps->words + v / 8);
            for (size_t bit = 2; bit < bits; bit++)
                four &= agreeing(planes, bit, first, v);
            UNROLLED for (size_t i = 0; i < 4; i++) {
                words one = four & agreeing(planes, 0, i, v) & agreeing(planes, 1, i, v);
                store(now + (first + i) * stride + v, (bytes)one);
            }
        }
}
