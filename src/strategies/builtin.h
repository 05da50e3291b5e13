/* The built-in strategies. Each has one file, one line here, and one line in registry.c. */
#ifndef NIM_STRATEGIES_BUILTIN_H
#define NIM_STRATEGIES_BUILTIN_H

#include <nimsum/player.h>

extern const nim_strategy nim_perfect_strategy;
extern const nim_strategy nim_random_strategy;
extern const nim_strategy nim_greedy_strategy;
extern const nim_strategy nim_take_one_strategy;
extern const nim_strategy nim_easy_strategy;
extern const nim_strategy nim_medium_strategy;
extern const nim_strategy nim_hard_strategy;
extern const nim_strategy nim_minimax_strategy;
extern const nim_strategy nim_mcts_strategy;
extern const nim_strategy nim_q_learning_strategy;
extern const nim_strategy nim_human_strategy;

/* Plays as `perfect` does in `percent` of its turns, and as `random` does in the rest. */
nim_status nim_choose_with_skill(unsigned percent, nim_turn *turn, nim_move *move,
                                 nim_error *error);

#endif
