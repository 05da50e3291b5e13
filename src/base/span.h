/* Reading text without copying it. */
#ifndef NIM_BASE_SPAN_H
#define NIM_BASE_SPAN_H

#include <nimsum/base.h>

typedef struct {
    const char *start, *end;
} nim_span;

/* The arguments for "%.*s": enough of a span to know it by in a message. */
#define NIM_QUOTE(span) (int)(nim_span_length(span) < 60 ? nim_span_length(span) : 60), (span).start

static inline size_t nim_span_length(nim_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool nim_span_empty(nim_span span) {
    return span.start == span.end;
}

static inline bool nim_is_digit(char c) {
    return c >= '0' && c <= '9';
}

nim_span nim_span_of(const char *string);
/* Without the white space, no-break spaces included, at either end. */
nim_span nim_span_trim(nim_span span);
bool nim_span_has(nim_span span, char c);
/* These two ignore letter case. `skip` drops the prefix if it is there. */
bool nim_span_is(nim_span span, const char *word);
bool nim_span_skip(nim_span *span, const char *prefix);
/* Returns what precedes the first of the `separators`, and leaves in `rest` what follows it. */
nim_span nim_span_cut(nim_span *rest, const char *separators);
/* Returns the next word, which is empty at the end. */
nim_span nim_span_word(nim_span *rest);

/* Reads a whole number up to `most`. Messages call it `what`, such as "a pile". */
nim_status nim_span_number(nim_span span, const char *what, uint64_t most, uint64_t *number,
                           nim_error *error);

#endif
