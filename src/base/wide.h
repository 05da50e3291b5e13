/* Sums over a million piles of 2^63 stones need more than 64 bits. */
#ifndef NIM_BASE_WIDE_H
#define NIM_BASE_WIDE_H

__extension__ typedef unsigned __int128 nim_wide;

#endif
