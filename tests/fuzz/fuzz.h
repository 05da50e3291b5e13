/* What the fuzzers share. A fuzzer asserts what must hold for any input at all. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#undef NDEBUG
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include <nimsum/nimsum.h>

#include "base/span.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Defines the fuzzer. `input` is exactly as long as it says; `string` is a terminated copy. */
#define FUZZ(input, string)                                                                        \
    static void fuzz(nim_span input, const char *(string));                                        \
    int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {                                 \
        char *copy = strndup((const char *)data, size);                                            \
        fuzz((nim_span){(const char *)data, (const char *)data + size}, copy);                     \
        free(copy);                                                                                \
        return 0;                                                                                  \
    }                                                                                              \
    static void fuzz(__attribute__((unused)) nim_span input,                                       \
                     __attribute__((unused)) const char *(string))

/* Whether the call accepted its input. A refusal must come with a message of its own. */
static inline bool accepted(nim_status status, nim_error *error) {
    assert(status == NIM_OK || (status == NIM_BAD_INPUT && error->message[0]));
    error->message[0] = 0;
    return status == NIM_OK;
}

static inline void require(bool condition) {
    assert(condition);
}

/* Limits under which any answer is quick. */
static inline nim_limits small_limits(void) {
    return (nim_limits){
        .search_positions = 300, .heaps = 200, .seconds = 1, .memory_bytes = 1 << 20, .threads = 1};
}

#endif
