/* A probe of value u takes a heap to the target t just where the heap `distance` before it has the
 * value t xor u. So one load from that value's bitmap tries the probe on a whole block. */

TARGET static void probe(const nim_bitmaps *bitmaps, const nim_probe_page *pages, size_t count,
                         size_t target, nim_heap_bits *found) {
    const uint8_t *now = bitmaps->now;
    size_t stride = bitmaps->stride;
    /* The bits that a shift keeps in their word, and those that it moves to the word below. */
    words kept[PER_LINE] = {0}, moved[PER_LINE] = {0};
    for (const nim_probe_page *page = pages; page < pages + count; page++)
        UNROLLED for (unsigned shift = 0; shift < 8; shift++) {
            words hits[PER_LINE] = {0};
            UNROLLED for (size_t row = 0; row < NIM_PAGE_ROWS; row++) {
                nim_probe p = page->probes[shift][row];
                const uint8_t *at = now + (p.value ^ target) * stride - p.distance;
                UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
                    hits[v] |= (words)load(at + v * VECTOR_BYTES);
                }
            }
            UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
                kept[v] |= hits[v] >> shift;
                if (shift > 0)
                    moved[v] |= hits[v] << (64 - shift);
            }
        }
    uint64_t here[NIM_BLOCK_WORDS], above[NIM_BLOCK_WORDS + 1] = {0};
    memcpy(here, kept, sizeof kept);
    memcpy(above, moved, sizeof moved);
    for (size_t word = 0; word < NIM_BLOCK_WORDS; word++)
        found->words[word] |= here[word] | above[word + 1];
}

/* Eight squares of 64 by 64 bits lie side by side. Each is turned over by swapping two of its
 * quarters, then two quarters of each quarter, and so on. */
TARGET static void transpose(nim_heap_bits *found, nim_block *block, size_t word) {
    uint64_t low = UINT32_MAX;
    for (size_t half = 32; half > 0; half /= 2, low ^= low << half)
        for (size_t row = 0; row < 64; row = (row + half + 1) & ~half)
            UNROLLED for (size_t i = 0; i < NIM_BLOCK_WORDS; i += VECTOR_BYTES / 8) {
                uint64_t *upper = found[row].words + i, *lower = found[row + half].words + i;
                words swap = ((words)load(upper) >> half ^ (words)load(lower)) & low;
                store(upper, load(upper) ^ (bytes)(swap << half));
                store(lower, load(lower) ^ (bytes)swap);
            }
    uint64_t *options = block->options + word;
    for (size_t i = 0, step = block->words; i < NIM_BLOCK_HEAPS; i++)
        options[i * step] = found[i % 64].words[i / 64];
}
