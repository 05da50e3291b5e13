/* The man page and the shell completions, made at build time from the commands' own tables. */
#ifndef NIM_MANUAL_MANUAL_H
#define NIM_MANUAL_MANUAL_H

#include "cli/command.h"

void manual_add_man_page(nim_text *text);
void manual_add_bash(nim_text *text);
void manual_add_zsh(nim_text *text);
void manual_add_fish(nim_text *text);

#endif
