/* Values of octal games and Grundy's game: by the definition while heaps are small, and then a
 * block at a time. */
#include "values/blocks.h"
#include "values/plain.h"

static nim_status advance(nim_loom *loom, size_t count, nim_error *error) {
    const nim_sequence *sequence = &loom->sequence;
    nim_split_game game;
    nim_split_game_init(&game, loom->rules);
    if (!loom->kernel || game.splits.count == 0 || sequence->max_value > NIM_MAX_BLOCK_VALUE ||
        sequence->width > sizeof(uint16_t))
        return nim_plain_advance(loom, &game, count, error);
    if (sequence->count < NIM_FIRST_BLOCK)
        return nim_plain_advance(loom, &game, count < NIM_FIRST_BLOCK ? count : NIM_FIRST_BLOCK,
                                 error);
    return nim_blocks_advance(loom, &game, count, error);
}

/* Guy and Smith: in a heap of twice the preperiod and period, plus the largest take, the larger
 * part of any split can give up one period and keep its value. That must leave it a stone, so the
 * period counts from heap 1 at the earliest. Where the parts must differ, twice as many heaps let
 * either part give it up. With no splits, a value depends only on the last few. */
static nim_proof_rule proof_rule(const nim_rules *rules) {
    nim_split_game game;
    nim_split_game_init(&game, rules);
    if (game.splits.count == 0)
        return (nim_proof_rule){1, 1, game.length ? game.length : 1};
    return (nim_proof_rule){game.unequal ? 4 : 2, 1, game.length};
}

const nim_generator nim_split_generator = {advance, proof_rule, nim_blocks_release};
