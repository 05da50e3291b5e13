/* What shows that a checkpoint is damaged. */
#ifndef NIM_VALUES_CHECKSUM_H
#define NIM_VALUES_CHECKSUM_H

#include <stdint.h>
#include <string.h>

/* Each step is one-to-one, so damage within one word always shows. */
static inline uint64_t nim_checksum(const char *bytes, size_t length) {
    uint64_t sum = length;
    for (size_t at = 0; at < length; at += sizeof sum) {
        uint64_t word = 0;
        if (length - at >= sizeof word)
            memcpy(&word, bytes + at, sizeof word);
        else
            memcpy(&word, bytes + at, length - at);
        sum = (sum ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        sum ^= sum >> 32;
    }
    return sum;
}

#endif
