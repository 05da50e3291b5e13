/* The far side of process.h. */
#ifndef NIM_ARENA_PROCESS_WARDEN_H
#define NIM_ARENA_PROCESS_WARDEN_H

#include "arena/process/process.h"

/* In a new fork: runs the command, and at its end writes a nim_obituary to `line`. A byte from the
 * line means "kill it now", and the end of the line "kill it after its grace". */
_Noreturn void nim_be_warden(const nim_launch *launch, int input, int output, int line);

#endif
