#include "solve/sum.h"

nim_sum nim_sum_of(const nim_valuation *valuation, const nim_position *position) {
    nim_sum sum = {0};
    for (size_t i = 0; i < position->count; i += nim_valuation_stride(valuation)) {
        uint64_t value = valuation->value(valuation, position->piles[i]);
        sum.value ^= value;
        sum.above_one += value > 1;
    }
    return sum;
}

nim_outcome nim_sum_outcome(nim_sum sum, bool misere) {
    uint64_t losing_sum = misere && sum.above_one == 0;
    return sum.value == losing_sum ? NIM_LOSS : NIM_WIN;
}

uint64_t nim_sum_target(nim_sum sum, uint64_t value, bool misere) {
    bool others_are_small = sum.above_one == (value > 1);
    return sum.value ^ value ^ (misere && others_are_small);
}

void nim_sum_winning_moves(const nim_valuation *valuation, const nim_position *position,
                           nim_move_sink *sink) {
    nim_sum sum = nim_sum_of(valuation, position);
    bool misere = nim_rules_misere(valuation->rules);
    for (size_t i = 0; i < position->count; i += nim_valuation_stride(valuation)) {
        nim_size pile = position->piles[i];
        uint64_t target = nim_sum_target(sum, valuation->value(valuation, pile), misere);
        if (!valuation->moves_to(valuation, i, pile, target, sink))
            return;
    }
}
