/* A checkpoint is four lines of text, the values, and a checksum:
 *
 *     nimsum-values 1
 *     rules octal=0.6 last=wins
 *     heaps 1000001
 *     width 2
 *     (each value in `width` bytes) (8 bytes that check all before them)
 *
 * Numbers have their low byte first. Nothing else is stored, since all else follows from the
 * values. */
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/span.h"
#include "rules/family.h"
#include "values/checksum.h"
#include "values/values.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "values are stored as they lie in memory");

enum {
    VERSION = 1,
    CHECK_BYTES = sizeof(uint64_t),
};

static const char magic[] = "nimsum-values ";

nim_status nim_values_save(const nim_values *values, nim_text *bytes, nim_error *error) {
    const nim_sequence *sequence = &values->loom.sequence;
    size_t start = bytes->length;
    nim_text_printf(bytes, "%s%d\nrules ", magic, VERSION);
    nim_rules_format(values->rules, bytes);
    nim_text_printf(bytes, "\nheaps %zu\nwidth %u\n", sequence->count, sequence->width);
    if (sequence->count)
        nim_text_add_bytes(bytes, sequence->data, sequence->count * sequence->width);
    NIM_TRY(nim_text_status(bytes, error));
    uint64_t sum = nim_checksum(bytes->data + start, bytes->length - start);
    nim_text_add_bytes(bytes, (const char *)&sum, sizeof sum);
    return nim_text_status(bytes, error);
}

static nim_status damaged(nim_error *error) {
    return NIM_REJECT(error, "the checkpoint is damaged");
}

/* Takes a line that starts with `key` off the front, and gives the rest of it. */
static bool take_line(nim_span *rest, const char *key, nim_span *value) {
    size_t length = (size_t)(rest->end - rest->start), key_length = strlen(key);
    const char *end = length > key_length ? memchr(rest->start, '\n', length) : NULL;
    if (!end || memcmp(rest->start, key, key_length) != 0)
        return false;
    *value = (nim_span){rest->start + key_length, end};
    rest->start = end + 1;
    return true;
}

static bool take_number(nim_span *rest, const char *key, uint64_t *number) {
    nim_span digits;
    return take_line(rest, key, &digits) &&
           nim_span_number(digits, key, NIM_MAX_STONES, number, NULL) == NIM_OK;
}

/* The ending does not change the values, so it need not match. */
static nim_status check_rules(const nim_rules *ours, nim_span line, nim_error *error) {
    nim_text text = {0};
    nim_text_printf(&text, "%.*s", (int)(nim_span_length(line) & INT_MAX), line.start);
    nim_rules *theirs = NULL;
    nim_status status = nim_text_status(&text, error);
    if (status == NIM_OK)
        status = nim_rules_parse(&theirs, nim_text_string(&text), error);
    if (status == NIM_OK) {
        theirs->misere = ours->misere;
        if (!nim_rules_equal(ours, theirs))
            status = NIM_REJECT(error, "the checkpoint is from another game: %.200s", text.data);
    }
    nim_rules_free(theirs);
    nim_text_free(&text);
    return status;
}

static nim_status read_values(nim_sequence *sequence, nim_span rest, unsigned width,
                              nim_error *error) {
    size_t count = (size_t)(rest.end - rest.start) / width;
    if ((uint64_t)count * width > sequence->max_bytes)
        return NIM_FAIL(error, NIM_LIMIT,
                        "the checkpoint needs more than %" PRIu64 " MB; --memory-limit raises that",
                        sequence->max_bytes >> 20);
    if (!(sequence->data = malloc(count * width)))
        return NIM_OUT_OF_MEMORY(error);
    memcpy(sequence->data, rest.start, count * width);
    sequence->count = count;
    sequence->capacity = count * width;
    sequence->width = width;
    for (size_t heap = 0; heap < count; heap++)
        if (nim_sequence_at(sequence, heap) > sequence->max_value) {
            sequence->max_value = nim_sequence_at(sequence, heap);
            sequence->max_heap = heap;
        }
    /* Tables are sized by the largest value, which is at most the number of a heap's moves. */
    return sequence->max_value / (NIM_MAX_OCTAL_LENGTH + 1) > count ? damaged(error) : NIM_OK;
}

nim_status nim_values_load(nim_values *values, const void *bytes, size_t length, nim_error *error) {
    nim_span rest = {bytes, (const char *)bytes + length}, rules;
    uint64_t version, sum, count, width;
    if (!take_number(&rest, magic, &version))
        return NIM_REJECT(error, "this is not a checkpoint of nim values");
    if (version != VERSION)
        return NIM_REJECT(error, "the checkpoint has format %" PRIu64 ", and this release reads %d",
                          version, VERSION);
    if (rest.end - rest.start < CHECK_BYTES)
        return damaged(error);
    rest.end -= CHECK_BYTES;
    memcpy(&sum, rest.end, sizeof sum);
    if (sum != nim_checksum(bytes, length - CHECK_BYTES) || !take_line(&rest, "rules ", &rules) ||
        !take_number(&rest, "heaps ", &count) || !take_number(&rest, "width ", &width) ||
        width > sizeof(uint64_t) || __builtin_popcountll(width) != 1 || count > length ||
        count * width != (uint64_t)(rest.end - rest.start))
        return damaged(error);
    NIM_TRY(check_rules(values->rules, rules, error));
    if (count <= values->loom.sequence.count || nim_values_known(values) > NIM_MAX_STONES)
        return NIM_OK;

    nim_sequence sequence = {.max_bytes = values->loom.sequence.max_bytes};
    nim_status status = read_values(&sequence, rest, (unsigned)width, error);
    if (status == NIM_OK)
        nim_values_adopt(values, sequence);
    else
        free(sequence.data);
    return status;
}
