/* Asking a person for a line: with editing and history at a terminal, plainly from a pipe. */
#ifndef NIM_CLI_PLAY_PROMPT_H
#define NIM_CLI_PLAY_PROMPT_H

#include <histedit.h>

#include "system/lines.h"

/* Starts as {0}, and opens itself when it is first asked. */
typedef struct {
    bool open, silent; /* set `silent` to show no question */
    EditLine *editor;
    History *history;
    nim_lines lines;
    char *question;
} cli_prompt;

/* answer->start is NULL at the end of input. Ctrl-C gives NIM_CANCELLED. */
nim_status cli_ask(cli_prompt *prompt, char *question, nim_span *answer, nim_error *error);
void cli_prompt_close(cli_prompt *prompt);

#endif
