/* "Did you mean ...?" */
#ifndef NIM_BASE_SUGGEST_H
#define NIM_BASE_SUGGEST_H

#include "base/span.h"

/* Set `typed`, show it each known name, then ask for the message. */
typedef struct {
    nim_span typed;
    const char *nearest;
    size_t distance;
} nim_suggestion;

void nim_suggestion_consider(nim_suggestion *suggestion, const char *name);
/* "unknown KIND 'typed'; did you mean 'nearest'? ADVICE" */
void nim_suggestion_report(const nim_suggestion *suggestion, const char *kind, const char *advice,
                           nim_error *error);

#endif
