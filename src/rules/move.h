/* Reading a move from the middle of other text. */
#ifndef NIM_RULES_MOVE_H
#define NIM_RULES_MOVE_H

#include <nimsum/position.h>

#include "base/span.h"

nim_status nim_move_read(nim_move *move, nim_span text, nim_error *error);

#endif
