/* Long work: a line of progress on a terminal, and Ctrl-C. */
#ifndef NIM_CLI_PROGRESS_H
#define NIM_CLI_PROGRESS_H

#include <nimsum/base.h>

/* From now on the first Ctrl-C or SIGTERM only sets a flag and interrupts any wait, so that the
 * command can finish tidily. A second one ends the program. */
void cli_catch_interrupt(void);
bool cli_interrupted(void);

/* Draws on standard error, if that is a terminal and the work is not over at once. It cancels the
 * work after an interrupt. */
nim_progress cli_progress(void);
void cli_clear_progress(void);

#endif
