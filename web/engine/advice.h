/* The replies that need thought, which the page asks for in a worker. The solver and the players
 * are kept from one request to the next, but only to save work. */
#ifndef WEB_ADVICE_H
#define WEB_ADVICE_H

#include "state.h"

/* The move of the strategy whose turn it is. */
nim_status web_write_choice(const web_state *state, nim_text *json, nim_error *error);
nim_status web_write_outcome(const web_state *state, nim_text *json, nim_error *error);
nim_status web_write_hint(const web_state *state, nim_text *json, nim_error *error);
nim_status web_write_explanation(const web_state *state, nim_text *json, nim_error *error);
/* A remark on each move that has been played. */
nim_status web_write_review(const web_state *state, nim_text *json, nim_error *error);

/* The kept solver, for the state's rules. */
nim_status web_solver(const web_state *state, nim_solver **solver, nim_error *error);

#endif
