/* One kernel. See vector.h for what must come before. */

#ifndef QUICK_LOOK_UP
#define QUICK_LOOK_UP true
#endif

/* Gathers 64 flags into a word, and clears them. */
INLINE uint64_t take_flags(uint8_t *flags) {
    uint64_t bits = 0;
    UNROLLED for (size_t i = 0; i < 64; i += VECTOR_BYTES) {
        bits |= nonzero_lanes(load(flags + i)) << i;
        store(flags + i, (bytes){0});
    }
    return bits;
}

/* Each lane's bit of that number, or 0 from 8 on. */
INLINE bytes one_bit(bytes place) {
    static const uint8_t bits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    return look_up_16(bits, place);
}

/* Inlined where the width is a constant, this is one load. */
INLINE size_t value_at(const void *values, unsigned width, size_t heap) {
    return width == 1 ? ((const uint8_t *)values)[heap] : ((const uint16_t *)values)[heap];
}

#include "values/kernel/find.h"
#include "values/kernel/map.h"
#include "values/kernel/probe.h"
#include "values/kernel/settle.h"
#include "values/kernel/sieve.h"

static bool runs_here(void) {
    return RUNS_HERE;
}

const nim_kernel KERNEL = {
    .vector_bytes = VECTOR_BYTES,
    .runs_here = runs_here,
    .slice = slice,
    .spell = spell,
    .probe_tile = probe_tile,
    .probe_witnesses = probe_witnesses,
    .transpose = transpose,
    .sieve = sieve,
    .find = find,
    .settle = settle,
};
