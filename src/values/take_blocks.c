#include "values/take_blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

struct nim_take_blocks {
    nim_block block;
    size_t values;       /* whole tiles, with room for the largest */
    nim_bitmaps by_code; /* a value is its own code */
    nim_probe_list probes;
    size_t listed; /* takes */
    nim_heap_bits *found;
};

void nim_take_blocks_free(nim_take_blocks *t) {
    if (!t)
        return;
    nim_block_free(&t->block);
    nim_bitmaps_free(&t->by_code);
    nim_probe_list_free(&t->probes);
    free(t->found);
    free(t);
}

/* Gives the bitmaps so many heaps that end before heap `end`, and moves them on. */
static void map_block(nim_take_blocks *t, size_t count, size_t end) {
    const nim_sequence sequence = *t->block.sequence;
    uint8_t *now = t->by_code.now;
    size_t stride = t->by_code.stride;
    for (size_t i = NIM_BLOCK_HEAPS - count; i < NIM_BLOCK_HEAPS; i++) {
        size_t value = (size_t)nim_sequence_at(&sequence, end + i - NIM_BLOCK_HEAPS);
        uint8_t bit = (uint8_t)(1 << i % 8);
        now[value % NIM_LOW_CODES * stride + i / 8] |= bit;
        now[(NIM_LOW_CODES + value / NIM_LOW_CODES) * stride + i / 8] |= bit;
    }
    nim_bitmaps_move_on(&t->by_code);
}

static nim_status plan(nim_take_blocks **state, const nim_sequence *sequence, size_t longest,
                       nim_error *error) {
    static const nim_split_game no_moves;
    nim_take_blocks_free(*state);
    nim_take_blocks *t = *state = calloc(1, sizeof *t);
    if (!t)
        return NIM_OUT_OF_MEMORY(error);
    t->values = ((size_t)sequence->max_value / NIM_TILE_CODES + 1) * NIM_TILE_CODES;
    if (!nim_block_init(&t->block, &no_moves, sequence, 64) ||
        !nim_bitmaps_init(&t->by_code, NIM_LOW_CODES + t->values / NIM_LOW_CODES, longest,
                          sequence->max_bytes) ||
        !(t->found = aligned_alloc(sizeof *t->found, t->block.bound * sizeof *t->found)))
        return NIM_OUT_OF_MEMORY(error);
    if (t->by_code.depth < longest)
        return NIM_LIMIT;
    size_t left = t->by_code.depth < sequence->count ? t->by_code.depth : sequence->count;
    for (size_t count; left > 0; left -= count) {
        count = (left - 1) % NIM_BLOCK_HEAPS + 1;
        map_block(t, count, sequence->count - left + count);
    }
    return NIM_OK;
}

static bool start_block(nim_take_blocks *t, const nim_kernel *kernel, const size_t *takes,
                        size_t take_count) {
    nim_block *block = &t->block;
    if (block->count > 0)
        map_block(t, NIM_BLOCK_HEAPS, block->sequence->count);
    for (; t->listed < take_count; t->listed++) {
        nim_probe probe = {(uint32_t)takes[t->listed], 0};
        if (!nim_probe_list_add(&t->probes, probe) || !nim_block_add_near(block, probe))
            return false;
    }
    nim_block_start(block, NIM_BLOCK_HEAPS);
    size_t words = (t->values + 63) / 64;
    memset(t->found, 0, words * 64 * sizeof *t->found);
    for (size_t first = 0; first < t->values; first += NIM_TILE_CODES)
        kernel->probe_tile(t->by_code.now, t->by_code.stride, &t->probes, first, t->found + first);
    nim_set_options(kernel, block, t->found, t->values);
    return true;
}

nim_status nim_take_blocks_advance(nim_take_blocks **state, nim_loom *loom, const size_t *takes,
                                   size_t take_count, size_t count, nim_error *error) {
    nim_sequence *sequence = &loom->sequence;
    nim_take_blocks *t = *state;
    size_t longest = takes[take_count - 1];
    if (!t || sequence->max_value >= t->values || longest > t->by_code.depth)
        NIM_TRY(plan(state, sequence, longest, error));
    t = *state;
    nim_block *block = &t->block;
    if (block->done == block->count && !start_block(t, loom->kernel, takes, take_count))
        return NIM_OUT_OF_MEMORY(error);

    size_t start = block->done, end = nim_block_end(block, count);
    loom->kernel->settle(block, end);
    loom->effort += (block->done - start) * (take_count * t->values / NIM_BLOCK_HEAPS + 40);
    NIM_TRY(nim_sequence_add_shorts(sequence, block->values + start, block->done - start, error));
    /* It stops only at a heap that reaches every value so far. */
    return block->done < end ? nim_sequence_add(sequence, t->values, error) : NIM_OK;
}
