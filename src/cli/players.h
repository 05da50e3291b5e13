/* From what the user calls a player to a nim_player. */
#ifndef NIM_CLI_PLAYERS_H
#define NIM_CLI_PLAYERS_H

#include "arena/roster/entrant.h"
#include "cli/command.h"

/* --move-time, --start-time, --bot-memory, --share, --user and --no-sandbox. */
extern const cli_option cli_player_options[];

/* The terms that those options set. Waits are cancelled by cli_interrupted. */
nim_status cli_terms(const cli_call *call, nim_terms *terms, nim_error *error);

/* Fills the roster from PLAYER and FOLDER operands, warning of files that were passed over. This is
 * quick, so whatever can be refused should be before cli_prepare. */
nim_status cli_enrol(const char *const *operands, size_t count, nim_roster *roster,
                     nim_error *error);
/* The same from the operands of a command that runs unattended, and so refuses a person. */
nim_status cli_enrol_field(const cli_call *call, nim_roster *roster, nim_error *error);
/* Where no sandbox can start, one program runs without, after a warning, and several are refused.
 */
nim_status cli_prepare(nim_roster *roster, const nim_terms *terms, nim_error *error);
/* On standard error, if it does not compile. */
void cli_show_build_errors(const nim_entrant *entrant);

/* The width of a table's column of names. A very long one is left to stick out. */
size_t cli_name_column(const nim_roster *roster);
/* Appends the name as plain text, and fills the column. */
void cli_add_name(nim_text *text, const char *name, size_t column);

/* Appends a compiler's or a bot's output as plain text, with the margin before each line. */
void cli_add_log(nim_text *text, const char *log, const char *margin);

#endif
