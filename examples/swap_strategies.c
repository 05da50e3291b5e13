/* The Strategy pattern: the loop that plays a turn never knows who is playing, so a player can be
 * swapped for another in the middle of a game. */
#include <stdio.h>
#include <stdlib.h>

#include <nimsum/nimsum.h>

static nim_error error;

static void check(nim_status status) {
    if (status != NIM_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void play_turn(nim_game *game, nim_solver *solver, nim_player *player) {
    nim_turn turn = nim_game_turn(game, solver);
    nim_move move;
    check(nim_player_choose(player, &turn, &move, &error));
    check(nim_game_play(game, &move, &error));

    nim_text text = {0};
    nim_rules_describe_move(nim_game_rules(game), &move, &text);
    nim_text_add(&text, ", leaving ");
    nim_position_format(nim_game_position(game), &text);
    printf("%-9s %s\n", nim_player_name(player), nim_text_string(&text));
    nim_text_free(&text);
}

int main(void) {
    nim_rules *rules;
    nim_position start = {0};
    nim_solver *solver;
    nim_game *game;
    check(nim_rules_new(&rules, &(nim_setup){.game = "classroom"}, &start, &error));
    check(nim_solver_new(&solver, rules, NULL, &error));
    check(nim_game_new(&game, rules, &start, 1, &error));

    nim_player *players[2];
    check(nim_player_new(&players[NIM_FIRST], "take-one", &error));
    check(nim_player_new(&players[NIM_SECOND], "greedy", &error));
    while (!nim_game_over(game)) {
        if (nim_game_length(game) == 4) {
            puts("-- perfect takes over from take-one");
            nim_player_free(players[NIM_FIRST]);
            check(nim_player_new(&players[NIM_FIRST], "perfect", &error));
        }
        play_turn(game, solver, players[nim_game_to_move(game)]);
    }
    printf("%s wins\n", nim_player_name(players[nim_game_winner(game)]));

    nim_player_free(players[NIM_FIRST]);
    nim_player_free(players[NIM_SECOND]);
    nim_game_free(game);
    nim_solver_free(solver);
    nim_position_free(&start);
    nim_rules_free(rules);
    return EXIT_SUCCESS;
}
