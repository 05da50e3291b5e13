/* AVX2. */
#include "values/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define KERNEL nim_kernel_32
#define VECTOR_BYTES 32
#define REGISTERS 16
#define TARGET __attribute__((target("avx2,bmi,bmi2")))
#define RUNS_HERE (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
#include "values/kernel/vector.h"

INLINE uint64_t nonzero_lanes(bytes v) {
    return ~(uint32_t)_mm256_movemask_epi8((__m256i)(v == 0));
}

#define REPEAT_16(table) (bytes) _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(table)))
#define SIGNED_LOOK_UP(table, index) (bytes) _mm256_shuffle_epi8((__m256i)(table), (__m256i)(index))

INLINE bytes look_up_16(const uint8_t *table, bytes index) {
    return SIGNED_LOOK_UP(REPEAT_16(table),
                          _mm256_adds_epu8((__m256i)index, _mm256_set1_epi8(0x70)));
}

#define ONE_BIT_OF_32(place) _mm256_sllv_epi32(_mm256_set1_epi32(1), (__m256i)(place))

#include "values/kernel/body.h"
#endif
