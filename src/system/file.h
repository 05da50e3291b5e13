/* Whole files. */
#ifndef NIM_SYSTEM_FILE_H
#define NIM_SYSTEM_FILE_H

#include "system/path.h"

/* "cannot VERB PATH: the reason in errno". Always NIM_SYSTEM. */
nim_status nim_file_error(const char *verb, const char *path, nim_error *error);

/* Appends the file to `text`; "-" is standard input. One above `max_bytes` is refused. */
nim_status nim_read_file(const char *path, size_t max_bytes, nim_text *text, nim_error *error);

/* Replaces the file in one step: after a crash or a full disk it holds the old contents or the new,
 * and never a part. A device or a pipe is written to directly. */
nim_status nim_write_file(const char *path, const void *bytes, size_t length, nim_error *error);
/* The same for a text, unless memory ran out while that was made. */
nim_status nim_write_text(const char *path, const nim_text *text, nim_error *error);

/* Gives the file a second name, PATH.old or PATH.old2 and so on, under which it outlives being
 * replaced, with its owner and permissions. */
nim_status nim_keep_aside(const char *path, nim_path *other, nim_error *error);

/* Whether a file with something in it is there. */
bool nim_file_has_data(const char *path);
bool nim_same_file(const char *a, const char *b);

#endif
