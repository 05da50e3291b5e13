/* Each player has an id of its own, and the library counts those alive. The count falls when a
 * player is freed, but an id is never given again. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <nimsum/nimsum.h>

static nim_player *join(const char *strategy) {
    nim_player *player;
    nim_error error;
    if (nim_player_new(&player, strategy, &error) != NIM_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    printf("%s joins with id %" PRIu64 ": %zu alive\n", nim_player_name(player),
           nim_player_id(player), nim_live_players());
    return player;
}

static void leave(nim_player *player) {
    uint64_t id = nim_player_id(player);
    nim_player_free(player);
    printf("id %" PRIu64 " leaves: %zu alive\n", id, nim_live_players());
}

int main(void) {
    nim_player *first = join("random");
    nim_player *twin = join("random");
    leave(first);
    nim_player *third = join("perfect");
    leave(twin);
    leave(third);
    return EXIT_SUCCESS;
}
