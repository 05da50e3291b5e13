/* Reading a file or a pipe a line at a time, in memory that grows only with the longest line.
 * Unlike getline it bounds that line, takes CR as well as LF and CRLF, and lets the caller answer
 * what has come so far before it waits for more. */
#ifndef NIM_SYSTEM_LINES_H
#define NIM_SYSTEM_LINES_H

#include "base/span.h"

enum {
    NIM_MAX_LINE = 32 << 20 /* a million piles of 19 digits, quoted, with room to spare */
};

typedef struct {
    /* Optional: called before each read, which may wait. */
    nim_status (*before_read)(void *context, nim_error *error);
    void *context;

    const char *name; /* for messages */
    int descriptor;
    char *buffer;
    size_t capacity, start, scanned, end; /* no line ends between `start` and `scanned` */
    bool finished, after_cr, has_cr;
} nim_lines;

/* "-" is standard input. */
nim_status nim_lines_open(nim_lines *lines, const char *path, nim_error *error);
/* The next line, without its ending, which lasts until the next call. line->start is NULL at the
 * end of the file. A signal that interrupts the wait gives NIM_CANCELLED. */
nim_status nim_lines_next(nim_lines *lines, nim_span *line, nim_error *error);
void nim_lines_close(nim_lines *lines);

#endif
