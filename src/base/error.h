/* Reporting and passing on failure. */
#ifndef NIM_BASE_ERROR_H
#define NIM_BASE_ERROR_H

#include <nimsum/base.h>

/* Sets the message. Control characters become '?', since messages quote users' text. */
void nim_error_set(nim_error *error, const char *format, ...) NIM_PRINTF(2);
/* Puts context, such as "line 3: ", before the message. */
void nim_error_prefix(nim_error *error, const char *format, ...) NIM_PRINTF(2);
/* Puts advice after it. */
void nim_error_suffix(nim_error *error, const char *format, ...) NIM_PRINTF(2);

/* Sets the message and yields the status: `return NIM_FAIL(error, NIM_BAD_INPUT, "...")`. */
#define NIM_FAIL(error, status, ...) (nim_error_set(error, __VA_ARGS__), (nim_status)(status))
#define NIM_REJECT(error, ...) NIM_FAIL(error, NIM_BAD_INPUT, __VA_ARGS__)
#define NIM_OUT_OF_MEMORY(error) NIM_FAIL(error, NIM_NO_MEMORY, "out of memory")

/* Returns a failure to the caller. Use it only where the function owns nothing yet. */
#define NIM_TRY(call)                                                                              \
    do {                                                                                           \
        nim_status tried = (call);                                                                 \
        if (tried != NIM_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

#endif
