#include "values/recent.h"

#include <stdlib.h>
#include <string.h>

static void make_tables(nim_recent *recent) {
    for (size_t value = 0; value < recent->block->bound; value++) {
        bool rare = recent->block->rare[nim_key(value, 0)];
        recent->decoded[rare][nim_mask_code(recent->mask, value)] = (uint16_t)value;
    }
}

/* The last so many of a block. */
static nim_heap_bits last_heaps(size_t count) {
    nim_heap_bits heaps = {0};
    size_t start = NIM_BLOCK_HEAPS - count;
    for (size_t word = start / 64; word < NIM_BLOCK_WORDS; word++)
        heaps.words[word] = UINT64_MAX << (word == start / 64 ? start % 64 : 0);
    heaps.words[NIM_BLOCK_WORDS - 1] &= UINT64_MAX >> (NIM_BLOCK_WORDS * 64 - NIM_BLOCK_HEAPS);
    return heaps;
}

/* Keeps those heaps that have odd parity under the mask. */
static void keep_common(const nim_recent *recent, const nim_heap_bits *planes, size_t end,
                        nim_heap_bits *heaps) {
    uint64_t odd_heaps =
        nim_odd_heaps(end - NIM_BLOCK_HEAPS + recent->block->game->splits.takes[0]);
    for (size_t word = 0; word < NIM_BLOCK_WORDS; word++) {
        uint64_t common = nim_mask_has_parity(recent->mask) ? odd_heaps : 0;
        for (size_t bits = recent->mask.bits / 2; bits; bits &= bits - 1)
            common ^= planes[__builtin_ctzll(bits)].words[word];
        heaps->words[word] &= common;
    }
}

void nim_recent_add(nim_recent *recent, size_t count, size_t end) {
    const nim_kernel *kernel = recent->kernel;
    const nim_block *block = recent->block;
    nim_heap_bits planes[16], heaps = last_heaps(count);
    size_t bits = (size_t)__builtin_ctzll(block->bound);
    kernel->slice(block->values, bits, planes);
    kernel->spell(planes, bits, &heaps, (size_t)block->sequence->max_value + 1,
                  recent->by_value.now, recent->by_value.stride);

    keep_common(recent, planes, end, &heaps);
    size_t implied = nim_mask_implied_bit(recent->mask);
    memmove(planes + implied, planes + implied + 1, (--bits - implied) * sizeof *planes);
    uint8_t *now = recent->by_code.now;
    size_t stride = recent->by_code.stride;
    kernel->spell(planes, 2, &heaps, NIM_LOW_CODES, now, stride);
    kernel->spell(planes + 2, bits - 2, &heaps, recent->codes / NIM_LOW_CODES,
                  now + NIM_LOW_CODES * stride, stride);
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
        left -= count;
        nim_recent_add(recent, count, end - left);
    }
}

bool nim_recent_init(nim_recent *recent, const nim_kernel *kernel, nim_block *block, nim_mask mask,
                     size_t value_depth, size_t code_depth) {
    size_t bound = block->bound;
    uint64_t max_bytes = block->sequence->max_bytes;
    *recent = (nim_recent){
        .kernel = kernel,
        .block = block,
        .mask = mask,
        .codes = bound / 2,
        .decoded = {calloc(bound, sizeof(uint16_t)), calloc(bound, sizeof(uint16_t))},
    };
    size_t code_rows = NIM_LOW_CODES + recent->codes / NIM_LOW_CODES;
    if (!recent->decoded[0] || !recent->decoded[1] ||
        !nim_bitmaps_init(&recent->by_value, bound, value_depth, max_bytes) ||
        !nim_bitmaps_init(&recent->by_code, code_rows, code_depth, max_bytes))
        return false;
    make_tables(recent);
    add_sequence(recent, block);
    return true;
}

void nim_recent_free(nim_recent *recent) {
    nim_bitmaps_free(&recent->by_value);
    nim_bitmaps_free(&recent->by_code);
    free(recent->decoded[0]);
    free(recent->decoded[1]);
}
