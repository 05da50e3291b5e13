#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void nim_error_set(nim_error *error, const char *format, ...) {
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *c = error->message; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7f')
            *c = *c == '\t' ? ' ' : '?';
}

void nim_error_prefix(nim_error *error, const char *format, ...) {
    if (!error)
        return;
    nim_error prefix, cause = *error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(prefix.message, sizeof prefix.message, format, arguments);
    va_end(arguments);
    nim_error_set(error, "%s%s", prefix.message, cause.message);
}
