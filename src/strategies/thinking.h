/* What the strategies that look ahead share: staying prompt when the game is huge. */
#ifndef NIM_STRATEGIES_THINKING_H
#define NIM_STRATEGIES_THINKING_H

#include <nimsum/player.h>

/* False if there is no move to choose, or so many piles that no useful search is prompt. */
bool nim_is_worth_thinking(const nim_turn *turn);

/* Each step of a search costs more with more piles, so fewer of them fit in the same time. */
uint64_t nim_step_cost(const nim_position *position);
uint64_t nim_scale_budget(uint64_t steps, const nim_position *position);

/* Appends every legal move to `list` if there are at most `most`, and sets `complete`. Otherwise
 * it appends that many: the first, the largest, and a random sample. */
nim_status nim_list_candidates(const nim_rules *rules, const nim_position *position,
                               nim_random *random, size_t most, nim_move_list *list, bool *complete,
                               nim_error *error);

#endif
