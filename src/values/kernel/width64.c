/* AVX-512, on the processors that can permute bytes: Ice Lake, Zen 4 and later. */
#include "values/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL nim_kernel_64
#define VECTOR_BYTES 64
#define REGISTERS 32
#define TARGET __attribute__((target("avx512bw,avx512vl,avx512vbmi,bmi,bmi2")))
#define RUNS_HERE                                                                                  \
    (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&                   \
     __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("bmi2"))
#include "values/kernel/vector.h"

INLINE uint64_t nonzero_lanes(bytes v) {
    return _mm512_test_epi8_mask((__m512i)v, (__m512i)v);
}

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    return (bytes)_mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table)),
                                      _mm512_adds_epu8((__m512i)index, _mm512_set1_epi8(0x70)));
}

#define LOOK_UP_64(table, index)                                                                   \
    (bytes) _mm512_permutexvar_epi8((__m512i)(index), (__m512i)load(table))

#define ONE_BIT_OF_32(place) _mm512_sllv_epi32(_mm512_set1_epi32(1), (__m512i)(place))

#include "values/kernel/body.h"
#endif
