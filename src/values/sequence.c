#include "values/sequence.h"

#include <inttypes.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

static void put(nim_sequence *sequence, size_t heap, uint64_t value) {
    switch (sequence->width) {
    case 1:
        ((uint8_t *)sequence->data)[heap] = (uint8_t)value;
        break;
    case 2:
        ((uint16_t *)sequence->data)[heap] = (uint16_t)value;
        break;
    case 4:
        ((uint32_t *)sequence->data)[heap] = (uint32_t)value;
        break;
    default:
        ((uint64_t *)sequence->data)[heap] = value;
    }
}

nim_status nim_sequence_too_large(const nim_sequence *sequence, nim_error *error) {
    return NIM_FAIL(error, NIM_LIMIT,
                    "nim values beyond heap %zu need more than %" PRIu64
                    " MB; --memory-limit raises that",
                    sequence->count ? sequence->count - 1 : 0, sequence->max_bytes >> 20);
}

/* Makes room for `more` values, of which none is above `largest`. */
static nim_status make_room(nim_sequence *sequence, size_t more, uint64_t largest,
                            nim_error *error) {
    unsigned width = sequence->width;
    while (width < sizeof largest && largest >> 8 * width)
        width *= 2;
    uint64_t bytes = ((uint64_t)sequence->count + more) * width;
    if (bytes > sequence->max_bytes)
        return nim_sequence_too_large(sequence, error);
    uint8_t *data = sequence->data;
    if (bytes > SIZE_MAX / 2 || !NIM_RESERVE(data, sequence->capacity, (size_t)bytes))
        return NIM_OUT_OF_MEMORY(error);
    sequence->data = data;
    if (width > sequence->width) {
        /* In place, so from the top down. */
        unsigned narrow = sequence->width;
        sequence->width = width;
        for (size_t heap = sequence->count; heap-- > 0;) {
            uint64_t value = 0;
            memcpy(&value, data + heap * narrow, narrow);
            put(sequence, heap, value);
        }
    }
    return NIM_OK;
}

nim_status nim_sequence_add(nim_sequence *sequence, uint64_t value, nim_error *error) {
    NIM_TRY(make_room(sequence, 1, value, error));
    if (value > sequence->max_value) {
        sequence->max_value = value;
        sequence->max_heap = sequence->count;
    }
    put(sequence, sequence->count++, value);
    return NIM_OK;
}

/* Not every vector unit has an unsigned maximum. With its top bit flipped, a value keeps its order
 * as a signed one. */
uint16_t nim_largest_short(const uint16_t *values, size_t count) {
    int16_t largest = INT16_MIN;
    for (size_t i = 0; i < count; i++) {
        int16_t value = (int16_t)(values[i] + INT16_MIN);
        largest = (int16_t)(value > largest ? value : largest);
    }
    return (uint16_t)(largest - INT16_MIN);
}

static void narrow_all(uint8_t *restrict to, const uint16_t *restrict from, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = (uint8_t)from[i];
}

nim_status nim_sequence_add_shorts(nim_sequence *sequence, const uint16_t *values, size_t count,
                                   nim_error *error) {
    uint16_t largest = nim_largest_short(values, count);
    NIM_TRY(make_room(sequence, count, largest, error));
    for (size_t i = 0; largest > sequence->max_value; i++)
        if (values[i] == largest) {
            sequence->max_value = largest;
            sequence->max_heap = sequence->count + i;
        }
    if (sequence->width == 1)
        narrow_all((uint8_t *)sequence->data + sequence->count, values, count);
    else
        for (size_t i = 0; i < count; i++)
            put(sequence, sequence->count + i, values[i]);
    sequence->count += count;
    return NIM_OK;
}

void nim_sequence_read_shorts(const nim_sequence *sequence, size_t first, size_t count,
                              uint16_t *out) {
    const nim_sequence steady = *sequence;
    for (size_t i = 0; i < count; i++)
        out[i] = (uint16_t)nim_sequence_at(&steady, first + i);
}

void nim_sequence_read(const nim_sequence *sequence, size_t first, size_t count, uint64_t *out) {
    const nim_sequence steady = *sequence;
    for (size_t i = 0; i < count; i++)
        out[i] = nim_sequence_at(&steady, first + i);
}
