/* What the source files in a folder say of their parts: a program, its helper, or its test. */
#ifndef NIM_ARENA_ROSTER_SOURCES_H
#define NIM_ARENA_ROSTER_SOURCES_H

#include "system/words.h"

bool nim_is_test(const char *path);

/* Adds the files that these want of their neighbours: "tools.py" for `import tools`, and so on. */
void nim_find_used(const nim_words *paths, nim_words *used);
/* If just one of them is a whole program, adds "f()" for each function that it or a header
 * declares, and that neither defines. */
void nim_find_used_functions(const nim_words *paths, nim_words *used);
/* A helper is a header, or a source that is no whole program and that a neighbour uses. A broken
 * program that nobody uses is still a player: its author needs a line in the gradebook. */
bool nim_is_helper(const char *path, const nim_words *used);
/* Whether one of the helpers is compiled along with the program, and not included or imported. */
bool nim_is_linked(const char *path, const nim_words *helpers, const nim_words *used);

#endif
