/* What every part of the library shares: errors, text, random numbers and limits. */
#ifndef NIMSUM_BASE_H
#define NIMSUM_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NIM_VERSION "0.1.0"

/* The shared library exports what stands between these two, and nothing else. */
#ifdef __cplusplus
#define NIM_BEGIN_API _Pragma("GCC visibility push(default)") extern "C" {
#define NIM_END_API                                                                                \
    }                                                                                              \
    _Pragma("GCC visibility pop")
#else
#define NIM_BEGIN_API _Pragma("GCC visibility push(default)")
#define NIM_END_API _Pragma("GCC visibility pop")
#endif

#define NIM_PRINTF(format_index)                                                                   \
    __attribute__((format(__printf__, format_index, (format_index) + 1)))

NIM_BEGIN_API

/* A number of stones, at most NIM_MAX_STONES. */
typedef uint64_t nim_size;
#define NIM_MAX_STONES ((nim_size)INT64_MAX)

typedef enum {
    NIM_OK,
    NIM_BAD_INPUT,  /* text that cannot be read, or a move against the rules */
    NIM_NO_MEMORY,  /* the objects passed in are still usable */
    NIM_LIMIT,      /* no exact answer within the nim_limits */
    NIM_CANCELLED,  /* the progress callback said to stop */
    NIM_SYSTEM,     /* a file, process or thread failed us */
    NIM_FORFEIT,    /* a player gave no legal move */
    NIM_ASK_PERSON, /* the player is a person: get the move from your user */
} nim_status;

typedef struct {
    char message[400];
} nim_error;

/* A growing string. A failed allocation sets `failed` and ends all further appending, so append
 * freely and check once. */
typedef struct {
    char *data;
    size_t length, capacity;
    bool failed;
} nim_text;

void nim_text_add(nim_text *text, const char *string);
void nim_text_add_bytes(nim_text *text, const char *bytes, size_t length);
void nim_text_add_number(nim_text *text, uint64_t number);
void nim_text_printf(nim_text *text, const char *format, ...) NIM_PRINTF(2);
/* The text so far; never NULL. */
const char *nim_text_string(const nim_text *text);
/* NIM_NO_MEMORY if anything was dropped. */
nim_status nim_text_status(const nim_text *text, nim_error *error);
/* Empties the text and keeps its memory. */
void nim_text_clear(nim_text *text);
void nim_text_free(nim_text *text);

/* A seeded generator (SplitMix64) that gives the same numbers on every machine. */
typedef struct {
    uint64_t state;
} nim_random;

/* One seed has many unrelated streams: give each game, or each move, its own. */
nim_random nim_random_stream(uint64_t seed, uint64_t stream);
uint64_t nim_random_next(nim_random *random);
/* Uniform from 0 to bound - 1. The bound is at least 1. */
uint64_t nim_random_below(nim_random *random, uint64_t bound);

/* Long work calls `report`, if set, on the calling thread and many times a second. `total` is 0
 * when it is not known. Return false to cancel. */
typedef struct {
    bool (*report)(void *context, const char *work, uint64_t done, uint64_t total);
    void *context;
} nim_progress;

/* How hard to try for an answer. Start from nim_default_limits(). */
typedef struct {
    uint64_t search_positions; /* the largest game that is searched to its end for a distance */
    uint64_t heaps;            /* the largest heap whose nim value is worked out for an answer */
    uint64_t seconds;          /* for one answer */
    uint64_t memory_bytes;     /* for the tables behind an answer */
    unsigned threads;
    nim_progress progress;
} nim_limits;

nim_limits nim_default_limits(void);

NIM_END_API

#endif
