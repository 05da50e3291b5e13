/* The arithmetic that some games need, exact for piles of any size. */
#ifndef NIM_RULES_NUMBERS_H
#define NIM_RULES_NUMBERS_H

#include <nimsum/base.h>

#include "base/wide.h"

bool nim_is_prime(uint64_t n);
/* Rounded down. */
uint64_t nim_square_root(uint64_t n);
/* From 0 to total - 1, evenly: a position can have more than 2^64 moves. */
nim_wide nim_random_ticket(nim_random *random, nim_wide total);

#endif
