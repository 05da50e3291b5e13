/* SSSE3, NEON or WebAssembly's SIMD; and on any other processor, what the compiler makes of it. */
#include "values/kernel.h"

#define KERNEL nim_kernel_16
#define VECTOR_BYTES 16
#ifdef __aarch64__
#define REGISTERS 32
#else
#define REGISTERS 16
#endif
#ifdef __x86_64__
#define TARGET __attribute__((target("ssse3")))
#define RUNS_HERE __builtin_cpu_supports("ssse3")
#else
#define TARGET
#define RUNS_HERE true
#endif
#include "values/kernel/vector.h"

#if defined __x86_64__
#include <tmmintrin.h>

INLINE uint64_t nonzero_lanes(bytes v) {
    return (uint16_t)~_mm_movemask_epi8((__m128i)(v == 0));
}

#define REPEAT_16(table) load(table)
#define SIGNED_LOOK_UP(table, index) (bytes) _mm_shuffle_epi8((__m128i)(table), (__m128i)(index))

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    return SIGNED_LOOK_UP(REPEAT_16(table), _mm_adds_epu8((__m128i)index, _mm_set1_epi8(0x70)));
}

#elif defined __wasm_simd128__
#include <wasm_simd128.h>

INLINE uint64_t nonzero_lanes(bytes v) {
    return (uint16_t)wasm_i8x16_bitmask((v128_t)(v != 0));
}

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    return (bytes)wasm_i8x16_swizzle((v128_t)load(table), (v128_t)index);
}

#else

/* Each lane keeps a different bit, and the product sums a word's lanes in its top byte. */
INLINE uint64_t nonzero_lanes(bytes v) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    words bits = (words)(v != 0) & UINT64_C(0x8040201008040201);
    return bits[0] * ones >> 56 | bits[1] * ones >> 56 << 8;
}

#ifdef __aarch64__
#include <arm_neon.h>

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    return vqtbl1q_u8(load(table), index);
}

#define LOOK_UP_64(table, index) vqtbl4q_u8(vld1q_u8_x4(table), index)

#else

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    for (size_t i = 0; i < sizeof index; i++)
        index[i] = index[i] < 16 ? table[index[i]] : 0;
    return index;
}

#define QUICK_LOOK_UP false
#endif
#endif

#include "values/kernel/body.h"
