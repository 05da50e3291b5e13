/* The kinds of file that can be a player. */
#ifndef NIM_ARENA_ROSTER_LANGUAGE_H
#define NIM_ARENA_ROSTER_LANGUAGE_H

#include "system/path.h"

typedef struct {
    const char *extension;
    const char *tool;     /* runs it, or compiles it */
    const char *flags;    /* for the compiler; NULL if the tool runs the file itself */
    const char *signs[2]; /* a whole program, unlike a helper, holds one of these */
} nim_language;

/* By the extension, in either case; NULL if that is none of ours. */
const nim_language *nim_language_of(const char *path);

/* Whether the file is machine code, by its first bytes. */
bool nim_is_binary(const char *path);
/* What follows "#!" on its first line; empty if it is no script. */
nim_path nim_script_line(const char *path);

#endif
