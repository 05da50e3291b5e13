/* Sums over a million piles of 2^63 stones need more than 64 bits. */
#ifndef NIM_BASE_WIDE_H
#define NIM_BASE_WIDE_H

#include <stdint.h>

__extension__ typedef unsigned __int128 nim_wide;

/* WebAssembly has no such instruction, and would call a routine that multiplies 128 bits by 128. */
static inline nim_wide nim_wide_product(uint64_t a, uint64_t b) {
#ifdef __wasm__
    if (b <= UINT32_MAX)
        return ((nim_wide)((a >> 32) * b) << 32) + (a & UINT32_MAX) * b;
#endif
    return (nim_wide)a * b;
}

#endif
