#include "values/recent.h"

#include <stdlib.h>

static void make_tables(nim_recent *recent, const nim_block *block, nim_mask mask) {
    for (size_t key = 0; key < nim_key(block->bound, 0); key++) {
        size_t value = key / 2, code = nim_mask_code(mask, value);
        bool rare = block->rare[key];
        recent->decoded[rare][code] = (uint16_t)value;
        size_t high = NIM_LOW_CODES + (rare ? recent->codes : code) / NIM_LOW_CODES;
        recent->rows[key] = (nim_rows){(uint32_t)(value * recent->by_value.stride),
                                       (uint32_t)(code % NIM_LOW_CODES * recent->by_code.stride),
                                       (uint32_t)(high * recent->by_code.stride)};
    }
}

void nim_recent_add(nim_recent *recent, const uint16_t *values, size_t count, size_t end) {
    uint8_t *by_value = recent->by_value.now, *by_code = recent->by_code.now;
    /* Neighbours share a byte, and would wait on each other. */
    for (size_t start = NIM_BLOCK_HEAPS - count, turn = 0; turn < 8; turn++, start++) {
        const nim_rows *table = recent->rows + nim_key(0, end + start);
        uint8_t bit = (uint8_t)(1 << start % 8);
        for (size_t byte = start / 8; byte < NIM_BLOCK_HEAPS / 8; byte++) {
            nim_rows rows = table[nim_key(values[8 * byte + start % 8], 0)];
            by_value[rows.value + byte] |= bit;
            by_code[rows.low + byte] |= bit;
            by_code[rows.high + byte] |= bit;
        }
    }
    nim_bitmaps_move_on(&recent->by_value);
    nim_bitmaps_move_on(&recent->by_code);
}

/* Heap 0 is never a part. */
static void add_sequence(nim_recent *recent, nim_block *block) {
    size_t end = block->sequence->count, depth = recent->by_code.depth;
    depth = depth > recent->by_value.depth ? depth : recent->by_value.depth;
    for (size_t left = depth < end ? depth : end - 1; left > 0;) {
        size_t count = (left - 1) % NIM_BLOCK_HEAPS + 1;
        uint16_t *values = block->values + NIM_BLOCK_HEAPS - count;
        nim_sequence_read_shorts(block->sequence, end - left, count, values);
        for (size_t i = 0; i < count; i++)
            recent->frequencies[values[i]]++;
        left -= count;
        nim_recent_add(recent, block->values, count, end - left);
    }
}

bool nim_recent_init(nim_recent *recent, nim_block *block, nim_mask mask, size_t value_depth,
                     size_t code_depth) {
    size_t bound = block->bound;
    uint64_t max_bytes = block->sequence->max_bytes;
    *recent = (nim_recent){
        .rows = calloc(nim_key(bound, 0), sizeof(nim_rows)),
        .codes = nim_mask_code(mask, bound - 1) + 1,
        .decoded = {calloc(bound, sizeof(uint16_t)), calloc(bound, sizeof(uint16_t))},
        .frequencies = calloc(bound, sizeof(uint32_t)),
    };
    size_t code_rows = NIM_LOW_CODES + recent->codes / NIM_LOW_CODES + 1;
    if (!recent->rows || !recent->decoded[0] || !recent->decoded[1] || !recent->frequencies ||
        !nim_bitmaps_init(&recent->by_value, bound, value_depth, max_bytes) ||
        !nim_bitmaps_init(&recent->by_code, code_rows, code_depth, max_bytes))
        return false;
    make_tables(recent, block, mask);
    add_sequence(recent, block);
    return true;
}

void nim_recent_free(nim_recent *recent) {
    nim_bitmaps_free(&recent->by_value);
    nim_bitmaps_free(&recent->by_code);
    free(recent->rows);
    free(recent->decoded[0]);
    free(recent->decoded[1]);
    free(recent->frequencies);
}
