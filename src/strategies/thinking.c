#include "strategies/thinking.h"

#include "base/error.h"

enum {
    MAX_PILES = 1024
};

bool nim_is_worth_thinking(const nim_turn *turn) {
    return turn->position->count <= MAX_PILES && nim_rules_can_move(turn->rules, turn->position);
}

uint64_t nim_step_cost(const nim_position *position) {
    return 1 + position->count / 12;
}

uint64_t nim_scale_budget(uint64_t steps, const nim_position *position) {
    return 1 + (steps - 1) / nim_step_cost(position);
}

nim_status nim_list_candidates(const nim_rules *rules, const nim_position *position,
                               nim_random *random, size_t most, nim_move_list *list, bool *complete,
                               nim_error *error) {
    size_t first = list->count;
    nim_move move;
    move.count = 0;
    while (!(*complete = !nim_rules_next_move(rules, position, &move)) &&
           list->count < first + most)
        NIM_TRY(nim_move_list_add(list, &move, error));
    if (*complete)
        return NIM_OK;

    list->count = first + 1;
    nim_rules_largest_move(rules, position, &move);
    do
        NIM_TRY(nim_move_list_add(list, &move, error));
    while (list->count < first + most && nim_rules_sample_move(rules, position, random, &move));
    return NIM_OK;
}
