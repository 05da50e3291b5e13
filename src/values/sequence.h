/* A growing list of nim values. Each takes one byte, until a value arrives that needs more. */
#ifndef NIM_VALUES_SEQUENCE_H
#define NIM_VALUES_SEQUENCE_H

#include <nimsum/base.h>

typedef struct {
    void *data;
    size_t count;
    size_t capacity;    /* in bytes */
    unsigned width;     /* bytes for each value: 1, 2, 4 or 8 */
    uint64_t max_bytes; /* growing past this is NIM_LIMIT */
    uint64_t max_value;
    size_t max_heap; /* the first that has the largest value */
} nim_sequence;

static inline uint64_t nim_sequence_at(const nim_sequence *sequence, size_t heap) {
    switch (sequence->width) {
    case 1:
        return ((const uint8_t *)sequence->data)[heap];
    case 2:
        return ((const uint16_t *)sequence->data)[heap];
    case 4:
        return ((const uint32_t *)sequence->data)[heap];
    default:
        return ((const uint64_t *)sequence->data)[heap];
    }
}

/* The least power of 2 above every value, and so above the xor of any two. */
static inline size_t nim_sequence_bound(const nim_sequence *sequence) {
    return sequence->max_value ? (size_t)2 << (63 - __builtin_clzll(sequence->max_value)) : 1;
}

uint16_t nim_largest_short(const uint16_t *values, size_t count);

/* On failure these two change nothing. */
nim_status nim_sequence_add(nim_sequence *sequence, uint64_t value, nim_error *error);
nim_status nim_sequence_add_shorts(nim_sequence *sequence, const uint16_t *values, size_t count,
                                   nim_error *error);

/* Copies values out. For the first, all must be below 2^16. */
void nim_sequence_read_shorts(const nim_sequence *sequence, size_t first, size_t count,
                              uint16_t *out);
void nim_sequence_read(const nim_sequence *sequence, size_t first, size_t count, uint64_t *out);

/* The refusal for work that needs more memory than the sequence may have. */
nim_status nim_sequence_too_large(const nim_sequence *sequence, nim_error *error);

#endif
