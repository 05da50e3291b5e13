/* Every command, in the order of the help. */
#include "base/array.h"
#include "cli/command.h"

extern const cli_command cli_play_command, cli_solve_command, cli_review_command, cli_games_command,
    cli_strategies_command, cli_new_command, cli_grade_command, cli_tournament_command,
    cli_values_command, cli_period_command, cli_quotient_command;

static const cli_command *const commands[] = {
    &cli_play_command,       &cli_solve_command,  &cli_review_command,   &cli_games_command,
    &cli_strategies_command, &cli_new_command,    &cli_grade_command,    &cli_tournament_command,
    &cli_values_command,     &cli_period_command, &cli_quotient_command,
};

const cli_command *cli_command_at(size_t index) {
    return index < NIM_LENGTH(commands) ? commands[index] : NULL;
}
