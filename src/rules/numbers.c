#include "rules/numbers.h"

#include "base/array.h"
#include "base/wide.h"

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

/* Newton's method, from above. */
uint64_t nim_square_root(uint64_t n) {
    if (n < 2)
        return n;
    uint64_t root = UINT64_C(1) << (65 - __builtin_clzll(n)) / 2;
    for (uint64_t better; (better = (root + n / root) / 2) < root;)
        root = better;
    return root;
}
