/* A run of neighbouring heaps that are worked on together.
 *
 * Nearly all of their options are far: both parts are smaller than the block's first heap, so they
 * can be found for every heap at once, in any order and on any thread. The few near options have a
 * part inside the block, and are added one heap at a time. */
#ifndef NIM_VALUES_BLOCK_H
#define NIM_VALUES_BLOCK_H

#include "values/sequence.h"
#include "values/split_game.h"

enum {
    /* A bit for each heap, in 64 bytes with one to spare for shifting. */
    NIM_BLOCK_HEAPS = 504,
    NIM_BLOCK_WORDS = 8,
    /* Smaller heaps, and larger values, are left to the plain method. */
    NIM_FIRST_BLOCK = 2048,
    NIM_MAX_BLOCK_VALUE = (1 << 14) - 1,
    /* While values are below this bound, and those in use fit so many words, near options are
     * added to a group of heaps at a time. */
    NIM_GROUP_BOUND = 512,
    NIM_GROUP_WORDS = 5,
    NIM_GROUP_HEAPS = 8,
};

/* One move, as every large heap can make it: heap n has an option with the value
 * G(n - distance) xor `value`. A split leaves a fixed small part of that value; a take leaves 0. */
typedef struct {
    uint32_t distance, value;
} nim_probe;

/* One word of the options that a heap with some value gives to each of the next few heaps. */
typedef struct {
    uint64_t by_distance[NIM_GROUP_HEAPS];
} nim_short_options;

typedef struct {
    const nim_split_game *game;
    const nim_sequence *sequence;
    size_t first, count, done;
    size_t bound, words; /* a power of 2 above every value, and that many bits as words */

    uint64_t *options; /* for each heap, a bit for each value that it is known to reach */
    /* A value that is missing from those is out of reach, if it is below this and is not rare. */
    uint16_t sure_below[NIM_BLOCK_HEAPS];
    bool *rare; /* by nim_key */
    /* Under a mask: the heaps so far, from 1 on, whose values are rare. */
    bool masked;
    size_t *rare_heaps, rare_count, rare_capacity;

    nim_probe *near; /* nearest first */
    size_t near_count, near_capacity;
    size_t near_words; /* the kernel adds near options to only so many words; no more are sure */
    size_t near_short; /* the first so many are shorter than a group */
    /* What those reach, at word * NIM_GROUP_BOUND + value. NULL if the bound is larger. */
    nim_short_options *short_options;

    uint16_t values[NIM_BLOCK_WORDS * 64];
    /* For the kernel. */
    uint8_t *seen;
    size_t near_within; /* the first so many probes land inside the block */
    uint64_t spread[NIM_GROUP_HEAPS + NIM_BLOCK_HEAPS];
    uint64_t group_options[NIM_GROUP_WORDS][NIM_GROUP_HEAPS];
} nim_block;

/* In some games, whether a value is rare depends on whether its heap is odd. */
static inline size_t nim_key(size_t value, size_t heap) {
    return 2 * value + heap % 2;
}

static inline uint64_t *nim_block_options(const nim_block *block, size_t index) {
    return block->options + index * block->words;
}

static inline void nim_set_bit(uint64_t *bits, size_t index) {
    bits[index / 64] |= UINT64_C(1) << index % 64;
}

/* The least value that is not in the set, which is the bound if all are. */
static inline size_t nim_least_missing(const uint64_t *bits, size_t words) {
    for (size_t word = 0; word < words; word++)
        if (~bits[word])
            return word * 64 + (size_t)__builtin_ctzll(~bits[word]);
    return words * 64;
}

/* Makes room for the values of the sequence, and notes the game's takes as near. On failure the
 * block must still be freed. */
bool nim_block_init(nim_block *block, const nim_split_game *game, const nim_sequence *sequence,
                    size_t least_bound);
void nim_block_free(nim_block *block);

/* Moves on to so many heaps, from the end of the sequence. */
void nim_block_start(nim_block *block, size_t count);

/* The index at which the sequence would have `goal` values, or else the block would end. */
static inline size_t nim_block_end(const nim_block *block, size_t goal) {
    return goal - block->first < block->count ? goal - block->first : block->count;
}

/* Notes a heap whose value is rare. False if memory runs out. */
bool nim_block_add_rare(nim_block *block, size_t heap);
/* Keeps a probe that is near for some heaps, unless it is there already. */
bool nim_block_add_near(nim_block *block, nim_probe probe);
/* These add options to each heap that is not done, wherever what is left of it is in the sequence:
 * those by taking, and those by splitting off this part. */
void nim_block_mark_takes(nim_block *block);
void nim_block_mark_splits(nim_block *block, size_t part);
/* Adds all its near options to the next heap. */
void nim_block_mark_near(nim_block *block);

#endif
