#include "rules/numbers.h"

#include <math.h>

#include "base/array.h"

static uint64_t times(uint64_t a, uint64_t b, uint64_t modulus) {
    return (uint64_t)((nim_wide)a * b % modulus);
}

/* The Miller-Rabin test, for an odd n. */
static bool passes_for_prime(uint64_t n, uint64_t base) {
    int twos = __builtin_ctzll(n - 1);
    uint64_t power = 1;
    for (uint64_t exponent = (n - 1) >> twos; exponent; exponent /= 2, base = times(base, base, n))
        if (exponent % 2)
            power = times(power, base, n);
    if (power == 1)
        return true;
    for (; twos > 1 && power != n - 1; twos--)
        power = times(power, power, n);
    return power == n - 1;
}

/* The least number that is not prime and passes to the first k + 1 of these bases is fools[k]; for
 * all twelve it is above 2^64 (OEIS A014233). */
bool nim_is_prime(uint64_t n) {
    static const uint8_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    static const uint64_t fools[] = {2047, 1373653, 25326001, 3215031751};
    for (size_t i = 0; i < NIM_LENGTH(primes); i++)
        if (n % primes[i] == 0)
            return n == primes[i];
    if (n < UINT64_C(41) * 41)
        return n > 1;
    for (size_t i = 0; i < NIM_LENGTH(primes); i++) {
        if (!passes_for_prime(n, primes[i]))
            return false;
        if (i < NIM_LENGTH(fools) && n < fools[i])
            break;
    }
    return true;
}

/* Floating point comes within 1 of it. */
uint64_t nim_square_root(uint64_t n) {
    uint64_t root = (uint64_t)sqrt((double)n) + 1;
    while ((nim_wide)root * root > n)
        root--;
    return root;
}

nim_wide nim_random_ticket(nim_random *random, nim_wide total) {
    if (total >> 64 == 0)
        return nim_random_below(random, (uint64_t)total);
    nim_wide high = nim_random_next(random);
    return (high << 64 | nim_random_next(random)) % total;
}
