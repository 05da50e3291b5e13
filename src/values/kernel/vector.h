/* Vectors of VECTOR_BYTES bytes, for the processor that TARGET names.
 *
 * Between this file and body.h, each width defines the two things that C has no operator for:
 *
 *     uint64_t nonzero_lanes(bytes v)                      a bit for each lane that is not 0
 *     bytes look_up_16(const uint8_t *table, bytes index)  each lane's entry; 0 from index 16 on
 *
 * It may add any of these that one instruction can do:
 *
 *     LOOK_UP_64(table, index)      as look_up_16, in a table of 64 bytes
 *     SIGNED_LOOK_UP(table, index)  in a vector from REPEAT_16(table), by the low four bits of
 *                                   each lane; 0 if the lane is negative
 *     ONE_BIT_OF_32(place)          1 shifted by each 32-bit lane's own count; 0 from 32 on
 *
 * It makes QUICK_LOOK_UP false if the processor has no look-up at all. */
#include <string.h>

#define INLINE TARGET __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t words __attribute__((vector_size(VECTOR_BYTES)));

enum {
    VECTOR_WORDS = VECTOR_BYTES / 8,
    PER_LINE = 64 / VECTOR_BYTES, /* vectors */
};

INLINE bytes load(const void *from) {
    bytes v;
    memcpy(&v, from, sizeof v);
    return v;
}

INLINE void store(void *to, bytes v) {
    memcpy(to, &v, sizeof v);
}
