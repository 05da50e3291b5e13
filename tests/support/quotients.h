/* Short ways to make misère quotients. */
#ifndef TESTS_SUPPORT_QUOTIENTS_H
#define TESTS_SUPPORT_QUOTIENTS_H

#include "support/check.h"

/* One thread, and more time than the slowest machine needs. */
extern const nim_limits patient_limits;

/* The canonical text for misère play in a game such as "0.77" or "grundy". */
const char *misere_rules(const char *game);
/* Up to this heap, or to a period. */
nim_quotient *quotient_of(const char *game, nim_size heap);
/* As far as a fixed amount of work goes, which is the same on every machine. */
nim_quotient *quotient_within(const char *game, nim_size heap, uint64_t steps);

/* Such as "0.3102" or "4.76". Most that split are wild. */
const char *random_octal_code(nim_random *random);

#endif
