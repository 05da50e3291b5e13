/* A rule is met by N values exactly when their tail, from heap (N - margin) / factor on, also
 * occurs earlier. So this is a search for a string, and the nearest match is the least period. */
#include "values/period.h"

#include <string.h>

typedef struct {
    const uint8_t *end;
    size_t width;
} tail;

static uint64_t word_before(const uint8_t *end) {
    uint64_t word;
    memcpy(&word, end - sizeof word, sizeof word);
    return word;
}

/* How many of the last values, up to `most`, equal the ones `shift` heaps before them. */
static size_t match_length(tail t, size_t shift, size_t most) {
    const uint8_t *here = t.end, *there = t.end - shift * t.width, *stop = t.end - most * t.width;
    while (here - stop >= 8 && word_before(here) == word_before(there))
        here -= 8, there -= 8;
    while (here > stop && here[-1] == there[-1])
        here--, there--;
    return (size_t)(t.end - here) / t.width;
}

/* A quick refusal, by one byte of the value that has `back` values after it. */
static bool differs_at(tail t, size_t shift, size_t back) {
    const uint8_t *value = t.end - (back + 1) * t.width;
    return *value != *(value - shift * t.width);
}

enum {
    STRIDE = 128,
    SAMPLE_BITS = 14,
};

/* A hash of the word that has `back` values after it. */
static size_t slot_before(tail t, size_t back) {
    return (size_t)(word_before(t.end - back * t.width) * UINT64_C(0x9e3779b97f4a7c15) >>
                    (64 - SAMPLE_BITS));
}

/* The least shift, up to `most`, under which the last `length` values repeat; or 0. */
static size_t least_shift(tail t, size_t length, size_t most) {
    size_t failed_shift = 0, failed_back = 0;
    bool long_tail = length > 4 * STRIDE;
    bool near_end[1 << SAMPLE_BITS];
    if (long_tail)
        memset(near_end, 0, sizeof near_end);
    for (size_t back = 0; long_tail && back < STRIDE; back++)
        near_end[slot_before(t, back)] = true;

    for (size_t shift = 1; shift <= most; shift++) {
        /* Under any of the next STRIDE shifts, one of the words near the end falls on this one. */
        if (long_tail && shift % STRIDE == 0 && !near_end[slot_before(t, shift + STRIDE - 1)]) {
            shift += STRIDE - 1;
            continue;
        }
        if (length * t.width >= 8 && word_before(t.end) != word_before(t.end - shift * t.width))
            continue;
        /* In a sequence that nearly repeats, one stray value spoils many shifts. It was one of the
         * last pair that differed, so try both before a long comparison. */
        size_t moved = shift - failed_shift;
        if (differs_at(t, shift, failed_back) ||
            (moved <= failed_back && differs_at(t, shift, failed_back - moved)))
            continue;
        size_t matched = match_length(t, shift, length);
        if (matched == length)
            return shift;
        failed_shift = shift;
        failed_back = matched;
        /* No shift up to `matched` can do better, by the theorem of Fine and Wilf. */
        if (matched > shift)
            shift = matched;
    }
    return 0;
}

bool nim_prove_period(const nim_sequence *sequence, nim_proof_rule rule, size_t *period,
                      size_t *preperiod) {
    size_t count = sequence->count;
    if (rule.factor == 0 || count <= rule.margin)
        return false;
    size_t start = (count - (size_t)rule.margin) / rule.factor;
    if (start <= rule.least_start)
        return false;
    tail t = {(const uint8_t *)sequence->data + count * sequence->width, sequence->width};
    size_t shift = least_shift(t, count - start, start - rule.least_start);
    if (shift == 0)
        return false;
    *period = shift;
    *preperiod = count - shift - match_length(t, shift, count - shift);
    return true;
}

nim_size nim_proof_length(nim_proof_rule rule, size_t period, size_t preperiod) {
    nim_size start = preperiod > rule.least_start ? preperiod : rule.least_start;
    return rule.factor * (start + period) + rule.margin;
}
