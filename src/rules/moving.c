/* Checking, making and unmaking moves: the part that is the same in every game. */
#include "rules/moving.h"

#include <inttypes.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "rules/family.h"

nim_status nim_rules_check_piles(const nim_rules *rules, const nim_position *position,
                                 nim_error *error) {
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] > NIM_MAX_STONES)
            return NIM_REJECT(error, "pile %zu is too large: a pile is at most 2^63-1", i + 1);
    if (!rules->family->check_position)
        return NIM_OK;
    return rules->family->check_position(rules, position, error);
}

nim_status nim_rules_check_position(const nim_rules *rules, const nim_position *position,
                                    nim_error *error) {
    NIM_TRY(nim_rules_check_piles(rules, position, error));
    nim_size stones = 0;
    for (size_t i = 0; i < position->count && rules->traits.descends; i++)
        if ((stones += position->piles[i]) > NIM_MAX_STONES)
            return NIM_REJECT(error, "all the stones of a staircase can gather in one pile, so a "
                                     "game can have at most 2^63-1 of them");
    return NIM_OK;
}

static nim_status check_part(const nim_rules *rules, const nim_position *position,
                             const nim_part *part, nim_error *error) {
    size_t number = part->index + 1;
    if (part->index >= position->count)
        return NIM_REJECT(error, "there is no pile %zu: the last pile is %zu", number,
                          position->count);
    nim_size pile = position->piles[part->index];
    if (pile == 0)
        return NIM_REJECT(error, "pile %zu is empty", number);
    if (part->take > pile)
        return NIM_REJECT(error, "pile %zu has only %" PRIu64 " stone%s", number, pile,
                          pile == 1 ? "" : "s");
    if (part->left && !rules->traits.splits)
        return NIM_REJECT(error, "a pile cannot be split in this game: give a pile and the "
                                 "number of stones to take, as in '2 1'");
    if (part->left && part->left >= pile - part->take)
        return NIM_REJECT(error,
                          "a split leaves stones on both sides, but only %" PRIu64
                          " would remain in pile %zu",
                          pile - part->take, number);
    if (part->take == 0 && !part->left)
        return NIM_REJECT(error, "a move must take at least one stone%s",
                          rules->traits.splits ? " or split a pile" : "");
    return NIM_OK;
}

nim_status nim_rules_check_move(const nim_rules *rules, const nim_position *position,
                                const nim_move *move, nim_error *error) {
    if (move->count == 0)
        return NIM_REJECT(error, "no move was made");
    if (move->count > rules->traits.max_parts)
        return NIM_REJECT(error, "a move takes from at most %zu pile%s in this game",
                          rules->traits.max_parts, rules->traits.max_parts == 1 ? "" : "s");
    for (size_t i = 0; i < move->count; i++) {
        if (i > 0 && move->parts[i].index <= move->parts[i - 1].index)
            return NIM_REJECT(error, "a move names each of its piles once, in order");
        NIM_TRY(check_part(rules, position, &move->parts[i], error));
    }
    if (!rules->family->check_move)
        return NIM_OK;
    return rules->family->check_move(rules, position, move, error);
}

nim_status nim_rules_read_move(const nim_rules *rules, const nim_position *position,
                               const char *text, nim_move *move, nim_error *error) {
    NIM_TRY(nim_move_parse(move, text, error));
    /* Leaving all the rest on one side is the same as not splitting. */
    nim_part *part = &move->parts[0];
    if (rules->traits.splits && part->index < position->count &&
        part->take + part->left == position->piles[part->index])
        part->left = 0;
    return nim_rules_check_move(rules, position, move, error);
}

bool nim_rules_can_move(const nim_rules *rules, const nim_position *position) {
    nim_move move;
    move.count = 0;
    return nim_rules_next_move(rules, position, &move);
}

bool nim_rules_next_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    return rules->family->next_move(rules, position, move);
}

bool nim_rules_sample_move(const nim_rules *rules, const nim_position *position, nim_random *random,
                           nim_move *move) {
    return rules->family->sample_move(rules, position, random, move);
}

bool nim_rules_largest_move(const nim_rules *rules, const nim_position *position, nim_move *move) {
    return rules->family->largest_move(rules, position, move);
}

static nim_status split(nim_position *position, const nim_part *part, nim_error *error) {
    NIM_TRY(nim_position_add(position, 0, error));
    nim_size *pile = &position->piles[part->index];
    memmove(pile + 1, pile, (position->count - 1 - part->index) * sizeof *pile);
    pile[0] = part->left;
    pile[1] -= part->take + part->left;
    return NIM_OK;
}

static void rejoin(nim_position *position, const nim_part *part) {
    nim_size *pile = &position->piles[part->index];
    pile[0] += part->take + pile[1];
    position->count--;
    memmove(pile + 1, pile + 2, (position->count - 1 - part->index) * sizeof *pile);
}

nim_status nim_make_move(const nim_rules *rules, nim_position *position, const nim_move *move,
                         nim_error *error) {
    const nim_part *first = &move->parts[0];
    if (first->left)
        return split(position, first, error);
    for (size_t i = 0; i < move->count; i++)
        position->piles[move->parts[i].index] -= move->parts[i].take;
    if (rules->traits.descends && first->index > 0)
        position->piles[first->index - 1] += first->take;
    return NIM_OK;
}

nim_status nim_rules_apply(const nim_rules *rules, nim_position *position, const nim_move *move,
                           nim_error *error) {
    NIM_TRY(nim_rules_check_move(rules, position, move, error));
    return nim_make_move(rules, position, move, error);
}

void nim_rules_revert(const nim_rules *rules, nim_position *position, const nim_move *move) {
    const nim_part *first = &move->parts[0];
    if (first->left) {
        rejoin(position, first);
        return;
    }
    for (size_t i = 0; i < move->count; i++)
        position->piles[move->parts[i].index] += move->parts[i].take;
    if (rules->traits.descends && first->index > 0)
        position->piles[first->index - 1] -= first->take;
}

void nim_rules_describe_move(const nim_rules *rules, const nim_move *move, nim_text *text) {
    if (move->count == 0) {
        nim_text_add(text, "no move");
        return;
    }
    const nim_part *first = &move->parts[0];
    if (first->take == 0) {
        nim_text_printf(text, "split pile %zu after ", first->index + 1);
        nim_text_add_count(text, first->left, "stone");
        return;
    }
    bool descends = rules->traits.descends && first->index > 0;
    nim_text_add(text, descends ? "move " : "take ");
    for (size_t i = 0; i < move->count; i++) {
        nim_text_add_joint(text, i, move->count, " and ");
        nim_text_add_count(text, move->parts[i].take, "stone");
        nim_text_printf(text, " from pile %zu", move->parts[i].index + 1);
    }
    if (descends)
        nim_text_printf(text, " to pile %zu", first->index);
    if (first->left) {
        nim_text_add(text, " and split the rest after ");
        nim_text_add_count(text, first->left, "stone");
    }
}
