/* SplitMix64 (Steele, Lea and Flood), with Lemire's multiplication for a bounded draw. */
#include <nimsum/base.h>

#include "base/wide.h"

uint64_t nim_random_next(nim_random *random) {
    uint64_t z = random->state += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

nim_random nim_random_stream(uint64_t seed, uint64_t stream) {
    nim_random random = {seed};
    random.state = nim_random_next(&random) ^ stream;
    random.state = nim_random_next(&random);
    return random;
}

uint64_t nim_random_below(nim_random *random, uint64_t bound) {
    for (;;) {
        nim_wide product = nim_wide_product(nim_random_next(random), bound);
        uint64_t fraction = (uint64_t)product;
        /* The lowest 2^64 mod bound fractions would favour some results: draw again. */
        if (fraction >= bound || fraction >= -bound % bound)
            return (uint64_t)(product >> 64);
    }
}
