#include "cli/players.h"

nim_status cli_open_player(const cli_call *call, const char *spec, nim_player **player,
                           nim_error *error) {
    (void)call;
    return nim_player_new(player, spec, error);
}
