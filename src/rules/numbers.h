/* The number theory that some games need, exact for every 64-bit number. */
#ifndef NIM_RULES_NUMBERS_H
#define NIM_RULES_NUMBERS_H

#include <nimsum/base.h>

bool nim_is_prime(uint64_t n);
/* Rounded down. */
uint64_t nim_square_root(uint64_t n);

#endif
