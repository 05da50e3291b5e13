#include "base/span.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/error.h"

nim_span nim_span_of(const char *string) {
    return (nim_span){string, string + strlen(string)};
}

static bool is_blank(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool is_no_break_space(const char *c) {
    return c[0] == '\xC2' && c[1] == '\xA0';
}

nim_span nim_span_trim(nim_span span) {
    while (!nim_span_empty(span)) {
        if (is_blank(*span.start))
            span.start++;
        else if (is_blank(span.end[-1]))
            span.end--;
        else if (nim_span_length(span) >= 2 && is_no_break_space(span.start))
            span.start += 2;
        else if (nim_span_length(span) >= 2 && is_no_break_space(span.end - 2))
            span.end -= 2;
        else
            break;
    }
    return span;
}

bool nim_span_has(nim_span span, char c) {
    return !nim_span_empty(span) && memchr(span.start, c, nim_span_length(span));
}

bool nim_span_skip(nim_span *span, const char *prefix) {
    const char *c = span->start;
    for (; *prefix; prefix++, c++)
        if (c == span->end || tolower((unsigned char)*c) != tolower((unsigned char)*prefix))
            return false;
    span->start = c;
    return true;
}

bool nim_span_is(nim_span span, const char *word) {
    return nim_span_skip(&span, word) && nim_span_empty(span);
}

nim_span nim_span_cut(nim_span *rest, const char *separators) {
    nim_span head = {rest->start, rest->start};
    while (head.end < rest->end && !(*head.end && strchr(separators, *head.end)))
        head.end++;
    rest->start = head.end + (head.end < rest->end);
    return head;
}

nim_span nim_span_word(nim_span *rest) {
    *rest = nim_span_trim(*rest);
    return nim_span_cut(rest, " \t");
}

static nim_status reject_number(nim_span span, const char *what, nim_error *error) {
    if (nim_span_empty(span))
        return NIM_REJECT(error, "%s is missing", what);
    nim_span rest = span;
    bool negative = nim_span_skip(&rest, "-") || nim_span_skip(&rest, "\u2212");
    if (negative && !nim_span_empty(rest) && nim_is_digit(*rest.start))
        return NIM_REJECT(error, "%s cannot be negative, but '%.*s' is", what, NIM_QUOTE(span));
    return NIM_REJECT(error, "%s must be a whole number, not '%.*s'", what, NIM_QUOTE(span));
}

nim_status nim_span_number(nim_span span, const char *what, uint64_t most, uint64_t *number,
                           nim_error *error) {
    uint64_t value = 0;
    bool overflow = false;
    const char *c = span.start;
    for (; c < span.end && nim_is_digit(*c); c++) {
        overflow |= value > UINT64_MAX / 10;
        overflow |= __builtin_add_overflow(value * 10, *c - '0', &value);
    }
    if (c == span.start || c < span.end)
        return reject_number(span, what, error);
    if (overflow || value > most)
        return NIM_REJECT(error, "%.*s is too large: %s is at most %" PRIu64 "%s", NIM_QUOTE(span),
                          what, most, most == NIM_MAX_STONES ? " (2^63-1)" : "");
    *number = value;
    return NIM_OK;
}
