/* Strategies, and the players that follow them. */
#ifndef NIMSUM_PLAYER_H
#define NIMSUM_PLAYER_H

#include <nimsum/solver.h>

NIM_BEGIN_API

/* All that a strategy is told when it is to move, and what it can say besides the move. */
typedef struct {
    const nim_rules *rules;
    const nim_position *position; /* has a legal move */
    nim_solver *solver;           /* for these rules */
    nim_random random;            /* the only source of chance, so that games replay */

    bool unsure;     /* out: it needed the solver, and the solver did not know */
    uint64_t effort; /* out: positions searched or games simulated */
} nim_turn;

enum {
    NIM_MAX_OPTIONS = 4
};

/* A whole number that the user may set, as in "mcts:playouts=500". */
typedef struct {
    const char *name, *help;
    uint64_t initial, least, most;
} nim_option;

/* The one interface for all players. Only `name` and `choose` are required.
 *
 * A built-in strategy's move depends on the turn and its options alone. Its state may save it
 * work, but never changes its mind; that is why a tournament can share out games in any order. */
typedef struct {
    const char *name, *summary, *tradeoff;
    nim_option options[NIM_MAX_OPTIONS]; /* up to the first without a name */
    bool is_person;                      /* `choose` gives NIM_ASK_PERSON */

    /* `options` holds the value of each, in order. */
    nim_status (*create)(void **state, const uint64_t *options, nim_error *error);
    nim_status (*begin_game)(void *state, const nim_rules *rules, uint64_t seed, nim_error *error);
    nim_status (*choose)(void *state, nim_turn *turn, nim_move *move, nim_error *error);
    void (*end_game)(void *state, bool won);
    void (*destroy)(void *state);
} nim_strategy;

/* The built-in strategies in turn, then NULL. */
const nim_strategy *nim_strategy_at(size_t index);
/* The built-in strategy that a text such as "mcts:playouts=500" names, or NULL. */
const nim_strategy *nim_strategy_find(const char *spec);

typedef struct nim_player nim_player;

/* A built-in player, from "perfect" or "mcts:playouts=500". */
nim_status nim_player_new(nim_player **player, const char *spec, nim_error *error);
/* A player for your own strategy, which must outlive it. `create` is not called: the player takes
 * over `state`, and gives it to `destroy` when it is freed or if this call fails. A NULL `name`
 * is the strategy's. */
nim_status nim_player_adopt(nim_player **player, const char *name, const nim_strategy *strategy,
                            void *state, nim_error *error);
void nim_player_free(nim_player *player);

const char *nim_player_name(const nim_player *player);
/* Its state, if it follows this strategy; else NULL. */
void *nim_player_state(const nim_player *player, const nim_strategy *strategy);
/* From 1, and never given twice in one process. */
uint64_t nim_player_id(const nim_player *player);
/* Players made and not yet freed, on all threads. */
size_t nim_live_players(void);
/* Whether its moves come from the user. */
bool nim_player_is_person(const nim_player *player);

nim_status nim_player_begin_game(nim_player *player, const nim_rules *rules, uint64_t seed,
                                 nim_error *error);
/* Gives a legal move, or NIM_FORFEIT with the reason, or NIM_ASK_PERSON. */
nim_status nim_player_choose(nim_player *player, nim_turn *turn, nim_move *move, nim_error *error);
void nim_player_end_game(nim_player *player, bool won);

NIM_END_API

#endif
