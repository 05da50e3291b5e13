/* Writing up the position in which a bot went wrong. */
#ifndef NIM_ARENA_GRADING_COUNTEREXAMPLE_H
#define NIM_ARENA_GRADING_COUNTEREXAMPLE_H

#include "arena/grading/grading.h"

/* Each replaces what `example` holds. A blunder is a legal move that throws away a win. */
nim_status nim_note_blunder(nim_counterexample *example, nim_solver *solver,
                            const nim_position *position, const nim_move *move, nim_error *error);
nim_status nim_note_forfeit(nim_counterexample *example, nim_solver *solver,
                            const nim_position *position, const char *answer, const char *reason,
                            nim_error *error);
void nim_counterexample_free(nim_counterexample *example);

#endif
