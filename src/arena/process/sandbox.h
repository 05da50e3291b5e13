/* The sandbox: bubblewrap, showing a program the system's software, its own files and no more. */
#ifndef NIM_ARENA_PROCESS_SANDBOX_H
#define NIM_ARENA_PROCESS_SANDBOX_H

#include "arena/process/tool.h"

/* What a program sees besides the system. Each file keeps its path. */
typedef struct {
    const nim_tool *tool;   /* optional */
    const nim_words *files; /* to read */
    const char *hidden;     /* a folder to hide, even if it is among the system's; optional */
    const char *writable;   /* a folder; optional */
    const char *home;       /* a folder whose files it expects to find beside it; optional */
} nim_view;

/* Adds the words that go before a command to run it in the sandbox. */
void nim_sandbox_add(nim_words *command, const nim_view *view);
/* Whether every sandbox shows this absolute path. */
bool nim_is_system_file(const char *path);
/* NIM_SYSTEM, with the reason, if no sandbox can start here for the user (0 for ourselves). */
nim_status nim_sandbox_check(unsigned user, nim_error *error);

/* Adds the environment for a user's program, with or without a sandbox. It has none of the user's
 * own variables, which may hold secrets, but for a few that find software. */
void nim_add_environment(nim_words *environment, const nim_tool *tool, bool sandboxed,
                         uint64_t memory_bytes);

#endif
