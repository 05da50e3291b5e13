/* From what the user calls a player to a nim_player. */
#ifndef NIM_CLI_PLAYERS_H
#define NIM_CLI_PLAYERS_H

#include "cli/command.h"

nim_status cli_open_player(const cli_call *call, const char *spec, nim_player **player,
                           nim_error *error);

#endif
