/* The loops in which all the time goes. kernel/body.h is compiled once for each width of vector. */
#ifndef NIM_VALUES_KERNEL_H
#define NIM_VALUES_KERNEL_H

#include "values/probes.h"

/* A bit for each heap of a block. */
typedef struct {
    _Alignas(64) uint64_t words[NIM_BLOCK_WORDS];
} nim_heap_bits;

/* The odd heaps in any word of those, if the block starts at this heap. */
static inline uint64_t nim_odd_heaps(size_t first) {
    return first % 2 ? UINT64_C(0x5555555555555555) : UINT64_C(0xaaaaaaaaaaaaaaaa);
}

enum {
    /* In the bitmaps by code, the first rows are for the low two bits, and the rest for the others.
     * A heap has a code where it has a bit in both rows. */
    NIM_LOW_CODES = 4,
    NIM_TILE_CODES = 16,

    NIM_SIEVE_HEAPS = 64,   /* in one call */
    NIM_SIEVE_WINDOW = 512, /* the values that one pass looks for; a block has room for them */
};

typedef struct {
    unsigned vector_bytes;
    bool (*runs_here)(void);

    /* Sets a plane for each of the low bits of a block's values: the heaps that have that bit. */
    void (*slice)(const uint16_t *values, size_t bits, nim_heap_bits *planes);
    /* Sets the block's place in each row to those of `heaps` whose bits in the planes spell the
     * row's number. It goes on to a multiple of four rows. */
    void (*spell)(const nim_heap_bits *planes, size_t bits, const nim_heap_bits *heaps, size_t rows,
                  uint8_t *now, size_t stride);
    /* For each code of a tile, adds the heaps that reach it by these probes to its entry of
     * `found`, which starts with the tile. `now` is the block's place in the bitmaps by code. */
    void (*probe_tile)(const uint8_t *now, size_t stride, const nim_probe_list *list,
                       size_t first_code, nim_heap_bits *found);
    /* The same for one value, in the bitmaps by value. */
    void (*probe_witnesses)(const uint8_t *now, const nim_witness_list *list, nim_heap_bits *found);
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

/* Sets a full block's options from the heaps that reach each value, which are sure below `values`.
 * `found` goes up to a multiple of 64, and is scrambled. */
void nim_set_options(const nim_kernel *kernel, nim_block *block, nim_heap_bits *found,
                     size_t values);

#endif
