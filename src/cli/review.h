/* Records and their review, for `review` and for `play`. */
#ifndef NIM_CLI_REVIEW_H
#define NIM_CLI_REVIEW_H

#include <nimsum/nimsum.h>

nim_status cli_read_record(const char *path, nim_game **game, nim_error *error);

/* "you", "perfect", or "player 1" where the names alone would not tell the seats apart. */
void cli_add_seat_name(const nim_game *game, nim_seat seat, bool capital, nim_text *text);

/* Prints only the moves that threw a win away. */
nim_status cli_review_briefly(const nim_game *game, nim_solver *solver, nim_error *error);

#endif
