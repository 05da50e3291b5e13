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

static void extend(nim_error *error, bool in_front, const char *format, va_list arguments) {
    if (!error)
        return;
    nim_error more, cause = *error;
    vsnprintf(more.message, sizeof more.message, format, arguments);
    nim_error_set(error, "%s%s%s", in_front ? more.message : "", cause.message,
                  in_front ? "" : more.message);
}

void nim_error_prefix(nim_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    extend(error, true, format, arguments);
    va_end(arguments);
}

void nim_error_suffix(nim_error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    extend(error, false, format, arguments);
    va_end(arguments);
}
