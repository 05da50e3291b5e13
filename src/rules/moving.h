/* For moves that came from the rules themselves, or have been checked already. */
#ifndef NIM_RULES_MOVING_H
#define NIM_RULES_MOVING_H

#include <nimsum/rules.h>

/* nim_rules_apply, without asking whether the move is legal. */
nim_status nim_make_move(const nim_rules *rules, nim_position *position, const nim_move *move,
                         nim_error *error);

#endif
