/* From what the user calls a player to a nim_player. */
#ifndef NIM_CLI_PLAYERS_H
#define NIM_CLI_PLAYERS_H

#include "arena/roster/entrant.h"
#include "cli/command.h"

/* --move-time, --start-time, --bot-memory, --share, --user and --no-sandbox. */
extern const cli_option cli_player_options[];

/* The terms that those options set. Waits are cancelled by cli_interrupted. */
nim_status cli_terms(const cli_call *call, nim_terms *terms, nim_error *error);

/* Fills the roster from PLAYER and FOLDER operands and prepares it, warning of files that were
 * passed over. Where no sandbox can start, one program runs without, after a warning, and several
 * are refused. */
nim_status cli_roster(const nim_terms *terms, const char *const *operands, size_t count,
                      nim_roster *roster, nim_error *error);

/* Refuses a person, for a command that runs unattended. */
nim_status cli_check_no_person(const nim_roster *roster, nim_error *error);
/* Refuses a file to write that is one of the players' own. `path` may be NULL. */
nim_status cli_check_output(const nim_roster *roster, const char *path, nim_error *error);

/* Appends a compiler's or a bot's output as plain text, with the margin before each line. */
void cli_add_log(nim_text *text, const char *log, const char *margin);

#endif
