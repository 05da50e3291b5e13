#include "solve/golden.h"

#include "base/wide.h"

/* floor(n / phi), for n up to 2^63. Sixty-four bits of 1 / phi give it or one less, and since
 * phi^2 = phi + 1, m is at most n / phi exactly when m (m + n) is at most n^2. */
static uint64_t over_phi(uint64_t n) {
    uint64_t m = (uint64_t)((nim_wide)n * UINT64_C(0x9E3779B97F4A7C15) >> 64) + 1;
    return (nim_wide)m * (m + n) <= (nim_wide)n * n ? m : m - 1;
}

uint64_t nim_golden_smaller(nim_size difference, bool misere) {
    if (misere && difference < 2)
        return difference == 0 ? 2 : 0;
    return difference + over_phi(difference);
}

uint64_t nim_golden_partner(nim_size pile, bool misere) {
    if (misere && pile < 3)
        return pile == 2 ? 2 : 1 - pile;
    /* Of the sizes from 1 to `pile`, this many are the smaller in their pair. If `pile` is not the
     * last of them, it is the larger in pair number pile - k, and so its partner is k. */
    uint64_t k = over_phi(pile + 1);
    return nim_golden_smaller(k, false) == pile ? pile + k : k;
}
