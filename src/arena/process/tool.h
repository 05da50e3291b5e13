/* Interpreters and compilers: finding one, and the files that it needs in a sandbox. */
#ifndef NIM_ARENA_PROCESS_TOOL_H
#define NIM_ARENA_PROCESS_TOOL_H

#include "system/path.h"

typedef struct nim_tool {
    nim_path name;
    nim_path path;   /* absolute, and past any shim; empty if it is not installed */
    nim_words needs; /* absolute paths, of which some may be links or missing */
    struct nim_tool *next;
} nim_tool;

/* The first program of this name on the PATH; empty if there is none. */
nim_path nim_search_path(const char *name);

/* Finds a tool by name or path, or recalls it from the list. It may run the tool, outside any
 * sandbox, so a path must come from the user and never from a bot. NULL without memory. */
const nim_tool *nim_tool_find(nim_tool **known, const char *name);
void nim_tools_free(nim_tool *known);

#endif
