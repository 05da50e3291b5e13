#include "base/suggest.h"

#include <ctype.h>
#include <string.h>

#include "base/error.h"

enum {
    LONGEST = 40 /* letters of the typed word that count */
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Levenshtein's distance, keeping one row of the table. */
static size_t edit_distance(nim_span typed, const char *name) {
    size_t length = least(nim_span_length(typed), LONGEST), row[LONGEST + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *name; name++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replace = diagonal + (tolower((unsigned char)typed.start[i - 1]) != *name);
            diagonal = row[i];
            row[i] = least(replace, least(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

void nim_suggestion_consider(nim_suggestion *suggestion, const char *name) {
    size_t distance = edit_distance(suggestion->typed, name);
    size_t length = nim_span_length(suggestion->typed);
    if (length >= 3 && strncmp(name, suggestion->typed.start, length) == 0)
        distance = 1; /* an abbreviation */
    bool alike = distance <= (strlen(name) + 1) / 2;
    if (alike && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = name;
        suggestion->distance = distance;
    }
}

void nim_suggestion_report(const nim_suggestion *suggestion, const char *kind, const char *advice,
                           nim_error *error) {
    if (suggestion->nearest)
        nim_error_set(error, "unknown %s '%.*s'; did you mean '%s'? %s", kind,
                      NIM_QUOTE(suggestion->typed), suggestion->nearest, advice);
    else
        nim_error_set(error, "unknown %s '%.*s'. %s", kind, NIM_QUOTE(suggestion->typed), advice);
}
