#include "solve/pace.h"

#include "rules/move.h"

void nim_set_distance(nim_answer *answer, nim_wide moves) {
    answer->has_distance = true;
    answer->distance = (nim_distance){(uint64_t)(moves >> 64), (uint64_t)moves};
}

void nim_take_lowest_bit(const nim_position *position, uint64_t modulus, nim_move *move) {
    nim_size lowest = 0;
    for (size_t i = 0; i < position->count; i++) {
        nim_size remainder = position->piles[i] % modulus, bit = remainder & -remainder;
        if (bit && (!lowest || bit < lowest)) {
            lowest = bit;
            nim_move_set(move, i, 1, 0);
        }
    }
}

void nim_stall(const nim_rules *rules, const nim_position *position, nim_move *best) {
    nim_wide best_take = 0;
    nim_move move;
    move.count = 0;
    for (int tries = 64; tries > 0 && nim_rules_next_move(rules, position, &move); tries--) {
        nim_wide take = nim_move_stones(&move);
        if (best->count == 0 || take < best_take ||
            (take == best_take &&
             position->piles[move.parts[0].index] > position->piles[best->parts[0].index])) {
            *best = move;
            best_take = take;
        }
    }
}
