/* The loops in which all the time goes. kernel/body.h is compiled once for each width of vector. */
#ifndef NIM_VALUES_KERNEL_H
#define NIM_VALUES_KERNEL_H

#include "values/block.h"

/* A bit for each heap of a block. */
typedef struct {
    _Alignas(64) uint64_t words[NIM_BLOCK_WORDS];
} nim_heap_bits;

/* For each value, a bitmap of the recent heaps that have it. */
typedef struct {
    uint8_t *now;  /* in the bitmap of value 0, the byte of the block's first heap */
    size_t stride; /* from one bitmap to the next */
} nim_bitmaps;

enum {
    NIM_PAGE_ROWS = 4,
    NIM_SIEVE_HEAPS = 64, /* in one call */
    NIM_SIEVE_WINDOW =
        512, /* the values that one pass looks for; a sieved block has room for them */
};

/* Far probes, with their distances in whole bytes of a bitmap. Column i has those that must then be
 * shifted by i bits. A probe of all zeros finds nothing. */
typedef struct {
    nim_probe probes[8][NIM_PAGE_ROWS];
} nim_probe_page;

typedef struct {
    unsigned vector_bytes;
    unsigned sieve_cycles; /* roughly, for 64 splits in one pass */
    bool (*runs_here)(void);

    /* Adds the heaps that reach `target` by any of these probes. */
    void (*probe)(const nim_bitmaps *bitmaps, const nim_probe_page *pages, size_t count,
                  size_t target, nim_heap_bits *found);
    /* Turns the heaps that reach each of 64 values into one word of each heap's options. It
     * scrambles `found`. */
    void (*transpose)(nim_heap_bits *found, nim_block *block, size_t word);
    /* Sets the far options by splitting, and `sure_below`, for the heaps from this index on. */
    void (*sieve)(nim_block *block, size_t index);
    /* The least part in the range that splits these stones into `target`, or 0. */
    size_t (*find)(const nim_sequence *sequence, size_t stones, size_t least, size_t most,
                   size_t target);
    /* Adds near options and gives heaps their values, up to the index `end`. It stops early at a
     * heap whose least missing value may yet be in reach. */
    void (*settle)(nim_block *block, size_t end);
} nim_kernel;

/* Those that this processor can run, widest first, and then NULL. */
const nim_kernel *nim_kernel_at(size_t index);

#endif
