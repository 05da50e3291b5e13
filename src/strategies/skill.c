/* What easy, medium and hard share. */
#include "strategies/builtin.h"

nim_status nim_choose_with_skill(unsigned percent, nim_turn *turn, nim_move *move,
                                 nim_error *error) {
    bool alert = nim_random_below(&turn->random, 100) < percent;
    return (alert ? nim_perfect_strategy : nim_random_strategy).choose(NULL, turn, move, error);
}
