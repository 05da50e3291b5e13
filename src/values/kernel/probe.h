/* A probe of value u takes a heap to the target t just where the heap `distance` before it has the
 * value t xor u. So one load from that value's bitmap tries the probe on a whole block. */

/* Bits that have been shifted down: those that stayed in their word, and those that belong in the
 * word below. */
typedef struct {
    words kept[PER_LINE], moved[PER_LINE];
} shifted;

INLINE void add_shifted(shifted *sum, size_t v, words hits, unsigned shift) {
    sum->kept[v] |= hits >> shift;
    sum->moved[v] |= hits << 1 << (63 - shift);
}

/* The words move down in registers, since a load across two recent stores would stall. */
INLINE void add_to_heaps(const shifted *sum, nim_heap_bits *found) {
    UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
        words above = {0};
        UNROLLED for (size_t i = 0; i < VECTOR_WORDS; i++) {
            size_t word = v * VECTOR_WORDS + i + 1;
            if (word < NIM_BLOCK_WORDS)
                above[i] = sum->moved[word / VECTOR_WORDS][word % VECTOR_WORDS];
        }
        uint64_t *heaps = found->words + v * VECTOR_WORDS;
        store(heaps, load(heaps) | (bytes)(sum->kept[v] | above));
    }
}

TARGET static void probe_witnesses(const uint8_t *now, const nim_witness_list *list,
                                   nim_heap_bits *found) {
    shifted sum;
    UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
        sum.kept[v] = sum.moved[v] = (words){0};
    }
    for (size_t i = 0; i < list->count; i++) {
        const nim_witness_bundle *bundle = &list->bundles[i];
        UNROLLED for (size_t v = 0; v < PER_LINE; v++) {
            words hits = {0};
            UNROLLED for (size_t j = 0; j < NIM_BUNDLE; j++) {
                hits |= (words)load(now + bundle->places[j] + v * VECTOR_BYTES);
            }
            add_shifted(&sum, v, hits, bundle->shift);
        }
    }
    add_to_heaps(&sum, found);
}

/* Loads cost far more than logic does. With a bitmap for each half of a code, four loads for the
 * low half and four for the high half serve sixteen codes, if there are registers for so many. */
enum {
    HIGH_CODES = REGISTERS / 8
};

INLINE void probe_column(const uint8_t *now, size_t stride, const nim_probe_column *column,
                         size_t first_high, unsigned shift, size_t v, shifted *sums) {
    words hits[HIGH_CODES][NIM_LOW_CODES] = {0};
    for (size_t i = 0; i < column->count; i++) {
        const uint8_t *low_rows = now + v * VECTOR_BYTES - column->probes[i].distance;
        size_t code = column->probes[i].value, high_code = code / NIM_LOW_CODES ^ first_high;
        const uint8_t *high_rows = low_rows + (NIM_LOW_CODES + high_code / 4 * 4) * stride;
        size_t low_row = code % NIM_LOW_CODES * stride, high_row = high_code % 4 * stride;
        words lows[NIM_LOW_CODES];
        UNROLLED for (size_t low = 0; low < NIM_LOW_CODES; low++) {
            lows[low] = (words)load(low_rows + (low_row ^ low * stride));
        }
        UNROLLED for (size_t high = 0; high < HIGH_CODES; high++) {
            words highs = (words)load(high_rows + (high_row ^ high * stride));
            UNROLLED for (size_t low = 0; low < NIM_LOW_CODES; low++) {
                hits[high][low] |= highs & lows[low];
            }
        }
    }
    UNROLLED for (size_t high = 0; high < HIGH_CODES; high++) {
        UNROLLED for (size_t low = 0; low < NIM_LOW_CODES; low++) {
            add_shifted(&sums[high * NIM_LOW_CODES + low], v, hits[high][low], shift);
        }
    }
}

TARGET static void probe_tile(const uint8_t *now, size_t stride, const nim_probe_list *list,
                              size_t first_code, nim_heap_bits *found) {
    shifted sums[NIM_TILE_CODES] = {0};
    for (unsigned shift = 0; shift < 8; shift++)
        for (size_t code = 0; list->columns[shift].count > 0 && code < NIM_TILE_CODES;
             code += HIGH_CODES * NIM_LOW_CODES)
            for (size_t v = 0; v < PER_LINE; v++)
                probe_column(now, stride, &list->columns[shift],
                             (first_code + code) / NIM_LOW_CODES, shift, v, sums + code);
    for (size_t code = 0; code < NIM_TILE_CODES; code++)
        add_to_heaps(&sums[code], &found[code]);
}

/* Three steps of a transposition, on eight rows that are `gap` apart and stay in registers. */
INLINE void swap_quarters(nim_heap_bits *first, size_t gap, size_t v) {
    words rows[8];
    UNROLLED for (size_t i = 0; i < 8; i++) {
        rows[i] = (words)load(first[i * gap].words + v);
    }
    UNROLLED for (size_t step = 0; step < 3; step++) {
        size_t apart = (size_t)4 >> step, half = apart * gap;
        uint64_t low = UINT64_MAX / ((UINT64_C(1) << half) + 1);
        UNROLLED for (size_t i = 0; i < 8; i++) {
            if (i & apart)
                continue;
            words swap = (rows[i] >> half ^ rows[i + apart]) & low;
            rows[i] ^= swap << half;
            rows[i + apart] ^= swap;
        }
    }
    UNROLLED for (size_t i = 0; i < 8; i++) {
        store(first[i * gap].words + v, (bytes)rows[i]);
    }
}

/* Eight squares of 64 by 64 bits lie side by side. Each is turned over by swapping two of its
 * quarters, then two quarters of each quarter, and so on. */
TARGET static void transpose(nim_heap_bits *found, nim_block *block, size_t word) {
    for (size_t v = 0; v < NIM_BLOCK_WORDS; v += VECTOR_WORDS) {
        for (size_t row = 0; row < 8; row++)
            swap_quarters(found + row, 8, v);
        for (size_t row = 0; row < 64; row += 8)
            swap_quarters(found + row, 1, v);
    }
    uint64_t *options = block->options + word;
    for (size_t first = 0, step = block->words; first < NIM_BLOCK_HEAPS; first += 8)
        UNROLLED for (size_t i = 0; i < 8; i++) {
            options[(first + i) * step] = found[first % 64 + i].words[first / 64];
        }
}
