/* The files of results that commands write. */
#ifndef NIM_CLI_DESTINATIONS_H
#define NIM_CLI_DESTINATIONS_H

#include "arena/roster/entrant.h"
#include "cli/command.h"

/* Checks --db, --csv, --gradescope and --report before any work is done: each can be written, will
 * replace nothing but a file of its own kind, and is neither a player's nor another's. */
nim_status cli_check_destinations(const cli_call *call, const nim_roster *roster, nim_error *error);
/* Writes the file that `option` names. If one is there that this option did not write, or that has
 * gained columns since, a copy of it is kept beside it. */
nim_status cli_write_destination(const cli_call *call, const char *option, const nim_text *text,
                                 nim_error *error);

#endif
