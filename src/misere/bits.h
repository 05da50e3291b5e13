/* Sets of elements, one bit each. */
#ifndef NIM_MISERE_BITS_H
#define NIM_MISERE_BITS_H

#include <nimsum/quotient.h>

typedef uint64_t nim_bits;

static inline size_t nim_words_for(uint32_t order) {
    return ((size_t)order + 63) / 64;
}

static inline bool nim_bits_have(const nim_bits *set, nim_element x) {
    return set[x / 64] >> x % 64 & 1;
}

static inline void nim_bits_add(nim_bits *set, nim_element x) {
    set[x / 64] |= (nim_bits)1 << x % 64;
}

/* The least element in a word, not 0, that stands at `index` in its set. */
static inline nim_element nim_least_in(nim_bits word, size_t index) {
    return (nim_element)(index * 64) + (nim_element)__builtin_ctzll(word);
}

#endif
