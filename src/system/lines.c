#include "system/lines.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/error.h"
#include "system/file.h"

enum {
    BLOCK = 1 << 16
};

nim_status nim_lines_open(nim_lines *lines, const char *path, nim_error *error) {
    bool piped = strcmp(path, "-") == 0;
    *lines = (nim_lines){
        .name = piped ? "standard input" : path,
        .descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
    };
    return lines->descriptor < 0 ? nim_file_error("read", path, error) : NIM_OK;
}

static nim_status read_more(nim_lines *lines, nim_error *error) {
    size_t kept = lines->end - lines->start;
    if (kept > NIM_MAX_LINE)
        return NIM_REJECT(error, "%.250s has a line longer than the limit of %d MB", lines->name,
                          NIM_MAX_LINE >> 20);
    if (lines->start > 0)
        memmove(lines->buffer, lines->buffer + lines->start, kept);
    lines->start = 0;
    lines->scanned = lines->end = kept;
    if (!NIM_RESERVE(lines->buffer, lines->capacity, kept + BLOCK))
        return NIM_OUT_OF_MEMORY(error);
    if (lines->before_read)
        NIM_TRY(lines->before_read(lines->context, error));

    ssize_t got = read(lines->descriptor, lines->buffer + kept, BLOCK);
    if (got < 0)
        return errno == EINTR ? NIM_FAIL(error, NIM_CANCELLED, "interrupted")
                              : nim_file_error("read", lines->name, error);
    lines->end += (size_t)got;
    lines->finished = got == 0;
    lines->has_cr = memchr(lines->buffer + kept, '\r', (size_t)got);
    return NIM_OK;
}

static const char *find_ending(const nim_lines *lines) {
    const char *from = lines->buffer + lines->scanned, *end = lines->buffer + lines->end;
    if (!lines->has_cr)
        return memchr(from, '\n', (size_t)(end - from));
    while (from < end && *from != '\n' && *from != '\r')
        from++;
    return from < end ? from : NULL;
}

nim_status nim_lines_next(nim_lines *lines, nim_span *line, nim_error *error) {
    for (;;) {
        if (lines->scanned < lines->end) {
            if (lines->after_cr && lines->buffer[lines->start] == '\n')
                lines->scanned = ++lines->start;
            const char *ending = find_ending(lines);
            lines->after_cr = ending && *ending == '\r';
            if (ending) {
                *line = (nim_span){lines->buffer + lines->start, ending};
                lines->scanned = lines->start = (size_t)(ending - lines->buffer) + 1;
                return NIM_OK;
            }
        }
        if (lines->finished) {
            *line = (nim_span){0};
            if (lines->start < lines->end)
                *line = (nim_span){lines->buffer + lines->start, lines->buffer + lines->end};
            lines->scanned = lines->start = lines->end;
            return NIM_OK;
        }
        NIM_TRY(read_more(lines, error));
    }
}

void nim_lines_close(nim_lines *lines) {
    if (lines->descriptor > STDIN_FILENO)
        close(lines->descriptor);
    free(lines->buffer);
    *lines = (nim_lines){0};
}
