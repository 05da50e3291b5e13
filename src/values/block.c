#include "values/block.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

bool nim_block_init(nim_block *block, const nim_split_game *game, const nim_sequence *sequence,
                    size_t least_bound) {
    size_t bound =
        nim_sequence_bound(sequence) < least_bound ? least_bound : nim_sequence_bound(sequence);
    *block = (nim_block){
        .game = game,
        .sequence = sequence,
        .bound = bound,
        .words = bound / 64,
        .options = calloc(NIM_BLOCK_HEAPS / 8, bound),
        .rare = calloc(nim_key(bound + 1, 0), sizeof *block->rare),
        .seen = calloc(bound, 1),
    };
    bool small = bound <= NIM_GROUP_BOUND;
    if (small)
        block->short_options = calloc(block->words * NIM_GROUP_BOUND, sizeof(nim_short_options));
    bool made = block->options && block->rare && block->seen && (block->short_options || !small) &&
                NIM_RESERVE(block->near, block->near_capacity, 1);
    for (size_t i = 0; made && i < game->shrinks.count; i++)
        made = nim_block_add_near(block, (nim_probe){game->shrinks.takes[i], 0});
    return made;
}

void nim_block_free(nim_block *block) {
    free(block->options);
    free(block->rare);
    free(block->rare_heaps);
    free(block->near);
    free(block->short_options);
    free(block->seen);
}

void nim_block_start(nim_block *block, size_t count) {
    block->first = block->sequence->count;
    block->count = count;
    block->done = 0;
    block->near_within = 0;
    block->near_words = block->words;
    memset(block->seen, 0, block->bound);
}

bool nim_block_add_rare(nim_block *block, size_t heap) {
    if (!NIM_RESERVE(block->rare_heaps, block->rare_capacity, block->rare_count + 1))
        return false;
    block->rare_heaps[block->rare_count++] = heap;
    return true;
}

static void add_short(nim_block *block, nim_probe probe) {
    block->near_short++;
    for (size_t value = 0; block->short_options && value < block->bound; value++) {
        size_t option = value ^ probe.value;
        nim_short_options *entry = &block->short_options[option / 64 * NIM_GROUP_BOUND + value];
        entry->by_distance[probe.distance] |= UINT64_C(1) << option % 64;
    }
}

bool nim_block_add_near(nim_block *block, nim_probe probe) {
    if (probe.distance >= NIM_BLOCK_HEAPS)
        return true;
    size_t at = block->near_count;
    for (; at > 0 && block->near[at - 1].distance >= probe.distance; at--)
        if (memcmp(&block->near[at - 1], &probe, sizeof probe) == 0)
            return true;
    if (!NIM_RESERVE(block->near, block->near_capacity, block->near_count + 1))
        return false;
    memmove(block->near + at + 1, block->near + at, (block->near_count++ - at) * sizeof probe);
    block->near[at] = probe;
    if (probe.distance < NIM_GROUP_HEAPS)
        add_short(block, probe);
    return true;
}

/* The heap `halved` is passed over. */
static void mark(nim_block *block, size_t distance, size_t value, size_t halved) {
    const nim_sequence sequence = *block->sequence;
    size_t heap = block->first + block->done, end = block->first + block->count;
    if (heap <= distance)
        heap = distance + 1;
    if (end > sequence.count + distance)
        end = sequence.count + distance;
    for (; heap < end; heap++)
        if (heap != halved)
            nim_set_bit(nim_block_options(block, heap - block->first),
                        value ^ (size_t)nim_sequence_at(&sequence, heap - distance));
}

void nim_block_mark_takes(nim_block *block) {
    for (size_t i = 0; i < block->game->shrinks.count; i++)
        mark(block, block->game->shrinks.takes[i], 0, 0);
}

void nim_block_mark_splits(nim_block *block, size_t part) {
    const nim_split_game *game = block->game;
    for (size_t i = 0; i < game->splits.count; i++)
        mark(block, part + game->splits.takes[i], (size_t)nim_sequence_at(block->sequence, part),
             game->unequal ? 2 * part : 0);
}

void nim_block_mark_near(nim_block *block) {
    const nim_probe *p = block->near;
    for (size_t left = block->near_count; left > 0 && p->distance <= block->done; left--, p++)
        nim_set_bit(nim_block_options(block, block->done),
                    p->value ^ block->values[block->done - p->distance]);
}
