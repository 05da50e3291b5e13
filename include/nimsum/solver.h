/* The solver: who wins a position, by which moves, and how soon. */
#ifndef NIMSUM_SOLVER_H
#define NIMSUM_SOLVER_H

#include <nimsum/rules.h>

NIM_BEGIN_API

/* For the player to move. An outcome is exact or it is unknown. */
typedef enum {
    NIM_UNKNOWN,
    NIM_WIN,
    NIM_LOSS,
} nim_outcome;

/* "unknown", "win" or "loss". */
const char *nim_outcome_name(nim_outcome outcome);

/* The moves left when the winner hurries and the loser stalls: high * 2^64 + low. */
typedef struct {
    uint64_t high, low;
} nim_distance;

void nim_distance_format(nim_distance distance, nim_text *text);

/* Reuse one answer for many positions, and solving allocates nothing. */
typedef struct {
    nim_outcome outcome;
    const char *method; /* how the outcome was found; NULL if it was not */
    nim_error reason;   /* why the outcome is unknown, if it is */

    nim_move_list winning_moves;
    bool more_moves; /* there are, or may be, winning moves beyond those listed */

    /* With a distance, the fastest win or the slowest loss. Without, a winning move or one that
     * takes little. No move when the game is over or the outcome is unknown. */
    nim_move best_move;
    bool has_distance;
    nim_distance distance;

    bool has_nim_value;
    uint64_t nim_value; /* that of normal play, whatever the ending */
} nim_answer;

void nim_answer_free(nim_answer *answer);

/* Answers for one game. It keeps what it has worked out, so keep it for the next position. */
typedef struct nim_solver nim_solver;

/* Copies the rules and the limits. NULL limits are the default ones. */
nim_status nim_solver_new(nim_solver **solver, const nim_rules *rules, const nim_limits *limits,
                          nim_error *error);
const nim_rules *nim_solver_rules(const nim_solver *solver);
/* NIM_BAD_INPUT unless there is a solver, and it was made for these rules. */
nim_status nim_solver_check_rules(const nim_solver *solver, const nim_rules *rules,
                                  nim_error *error);
void nim_solver_free(nim_solver *solver);

/* Lists up to `max_moves` winning moves. Past the limits it succeeds with NIM_UNKNOWN. */
nim_status nim_solve(nim_solver *solver, const nim_position *position, size_t max_moves,
                     nim_answer *answer, nim_error *error);
/* The outcome alone, which is much cheaper. */
nim_status nim_solve_outcome(nim_solver *solver, const nim_position *position, nim_outcome *outcome,
                             nim_error *error);

NIM_END_API

#endif
