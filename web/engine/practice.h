/* "Find the winning move": fresh positions that get harder. */
#ifndef WEB_PRACTICE_H
#define WEB_PRACTICE_H

#include "state.h"

/* Replaces the game with a puzzle under the same rules: a position that has a winning move. The
 * level goes up if the state holds a puzzle that was answered rightly. */
nim_status web_next_puzzle(web_state *state, uint64_t seed, nim_error *error);

#endif
