/* The method interface: one exact way to decide who wins. Each has one file, and one line in
 * registry.c, cheapest first. The solver asks them in that order until one knows. */
#ifndef NIM_SOLVE_METHOD_H
#define NIM_SOLVE_METHOD_H

#include <nimsum/explanation.h>

/* What one method keeps in one solver. */
typedef struct {
    const nim_rules *rules;
    const nim_limits *limits;
    void *state;         /* NULL until the method sets it */
    const char *variant; /* if `judge` sets it, the answer has this name for the method */
    /* For the search: the method that decided the position, if it can guide; else NULL. */
    struct nim_helper *guide;
} nim_workspace;

/* Collects winning moves until it has enough. */
typedef struct {
    nim_answer *answer;
    size_t max_moves;
    nim_status status;
} nim_move_sink;

/* False when no more are wanted. */
bool nim_sink_offer(nim_move_sink *sink, const nim_move *move);
/* The same, for a move on one pile. */
bool nim_sink_offer_part(nim_move_sink *sink, size_t index, nim_size take, nim_size left);

typedef struct {
    const char *name;
    bool (*suits)(const nim_rules *rules);
    /* Once `judge` has decided a position, not by a variant, `winning_moves` is quick and whole on
     * any won position that can follow. The search for a distance then tries no other move for the
     * winner. */
    bool can_guide;

    /* NIM_LIMIT, with the reason, passes the position on to the next method. */
    nim_status (*judge)(nim_workspace *work, const nim_position *position, nim_outcome *outcome,
                        nim_error *error);

    /* The next three are called only for a position that `judge` has just decided. */

    /* Offers winning moves of a won position, in the order of nim_rules_next_move, until the sink
     * is full or has had them all. NIM_LIMIT says that the list was cut short. */
    nim_status (*winning_moves)(nim_workspace *work, const nim_position *position,
                                nim_move_sink *sink, nim_error *error);
    /* Optional: sets the best move and, if it can, the distance. If not, the search tries. */
    nim_status (*pace)(nim_workspace *work, const nim_position *position, nim_answer *answer,
                       nim_error *error);
    /* Adds the steps that lead up to the verdict. */
    void (*explain)(nim_workspace *work, const nim_position *position, const nim_answer *answer,
                    nim_explanation *explanation);

    /* Optional: the nim value in normal play, or NIM_LIMIT. */
    nim_status (*nim_value)(nim_workspace *work, const nim_position *position, uint64_t *value,
                            nim_error *error);
    /* Optional: frees a state that is not NULL. */
    void (*release)(void *state);
} nim_method;

/* A method at work in one solver. */
typedef struct nim_helper {
    const nim_method *method;
    nim_workspace work;
} nim_helper;

enum {
    NIM_MAX_METHODS = 16
};

/* The methods in turn, then NULL. The last is the search, which suits every game. */
const nim_method *nim_method_at(size_t index);

/* Has the method that decided the solver's last position explain it. */
void nim_solver_explain_method(nim_solver *solver, const nim_position *position,
                               const nim_answer *answer, nim_explanation *explanation);

#endif
