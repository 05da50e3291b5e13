#include "values/split_game.h"

#include "rules/grundy.h"

static void add_if(nim_take_list *list, unsigned allowed, unsigned take) {
    if (allowed)
        list->takes[list->count++] = take;
}

void nim_split_game_init(nim_split_game *game, const nim_rules *rules) {
    game->clears.count = game->shrinks.count = game->splits.count = 0;
    game->unequal = nim_is_grundy(rules);
    game->length = game->unequal ? 0 : (unsigned)nim_octal_length(rules);
    for (unsigned take = 0; take <= game->length; take++) {
        unsigned digit = game->unequal ? NIM_OCTAL_TWO_PILES : nim_octal_digit(rules, take);
        add_if(&game->clears, digit & NIM_OCTAL_NO_PILE, take);
        add_if(&game->shrinks, digit & NIM_OCTAL_ONE_PILE, take);
        add_if(&game->splits, digit & NIM_OCTAL_TWO_PILES, take);
    }
}
