#include "misere/cuts.h"

#include "rules/grundy.h"
#include "rules/octal.h"

bool nim_is_heap_game(const nim_rules *rules) {
    return rules->traits.max_parts == 1 && !rules->traits.ordered;
}

bool nim_next_cut(const nim_rules *rules, nim_size heap, nim_cut *cut) {
    /* The last move of the old run, or no move at the start. */
    nim_move move;
    nim_move_set(&move, 0, cut->take, cut->last);
    move.count = cut->take || cut->last;
    if (!nim_rules_next_move(rules, &(nim_position){&heap, 1}, &move))
        return false;
    nim_size take = move.parts[0].take, first = move.parts[0].left, stones = heap - take;
    bool splits =
        first > 0 || (nim_is_octal(rules) && nim_octal_digit(rules, take) & NIM_OCTAL_TWO_PILES);
    *cut = (nim_cut){take, stones, first, splits ? (stones - nim_is_grundy(rules)) / 2 : 0};
    return true;
}
