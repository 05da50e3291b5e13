#include "rules/move.h"

#include "base/error.h"

void nim_move_set(nim_move *move, size_t index, nim_size take, nim_size left) {
    move->count = 1;
    move->parts[0] = (nim_part){index, take, left};
}

bool nim_move_equal(const nim_move *a, const nim_move *b) {
    return a->count == b->count && nim_move_compare(a, b) == 0;
}

int nim_move_compare(const void *a, const void *b) {
    const nim_move *first = a, *second = b;
    for (size_t i = 0; i < first->count && i < second->count; i++) {
        const nim_part *x = &first->parts[i], *y = &second->parts[i];
        if (x->index != y->index)
            return x->index < y->index ? -1 : 1;
        if (x->take != y->take)
            return x->take < y->take ? -1 : 1;
        if (x->left != y->left)
            return x->left < y->left ? -1 : 1;
    }
    return (first->count > second->count) - (first->count < second->count);
}

nim_wide nim_move_stones(const nim_move *move) {
    nim_wide stones = 0;
    for (size_t i = 0; i < move->count; i++)
        stones += move->parts[i].take;
    return stones;
}

void nim_move_order_parts(nim_move *move) {
    for (size_t i = 1; i < move->count; i++) {
        nim_part part = move->parts[i];
        size_t place = i;
        for (; place > 0 && move->parts[place - 1].index > part.index; place--)
            move->parts[place] = move->parts[place - 1];
        move->parts[place] = part;
    }
}

static nim_status read_part(nim_part *part, nim_span text, nim_error *error) {
    nim_span pile = nim_span_word(&text), take = nim_span_word(&text), left = nim_span_word(&text);
    if (nim_span_empty(take) || !nim_span_empty(nim_span_trim(text)))
        return NIM_REJECT(error, "a move is a pile and the number of stones to take, as in '2 1'");
    uint64_t number = 0;
    NIM_TRY(nim_span_number(pile, "a pile's number", SIZE_MAX, &number, error));
    if (number == 0)
        return NIM_REJECT(error, "there is no pile 0: piles are numbered from 1");
    *part = (nim_part){.index = (size_t)number - 1};
    NIM_TRY(nim_span_number(take, "the number of stones", NIM_MAX_STONES, &part->take, error));
    if (nim_span_empty(left))
        return NIM_OK;
    return nim_span_number(left, "the number of stones left", NIM_MAX_STONES, &part->left, error);
}

nim_status nim_move_read(nim_move *move, nim_span text, nim_error *error) {
    move->count = 0;
    text = nim_span_trim(text);
    do {
        if (move->count == NIM_MAX_PARTS)
            return NIM_REJECT(error, "a move touches at most %d piles", NIM_MAX_PARTS);
        NIM_TRY(read_part(&move->parts[move->count++], nim_span_cut(&text, ","), error));
    } while (!nim_span_empty(text));
    nim_move_order_parts(move); /* however they were typed */
    return NIM_OK;
}

nim_status nim_move_parse(nim_move *move, const char *text, nim_error *error) {
    return nim_move_read(move, nim_span_of(text), error);
}

void nim_move_format(const nim_move *move, nim_text *text) {
    for (size_t i = 0; i < move->count; i++) {
        const nim_part *part = &move->parts[i];
        if (i)
            nim_text_add(text, ", ");
        nim_text_add_number(text, part->index + 1);
        nim_text_add(text, " ");
        nim_text_add_number(text, part->take);
        if (part->left) {
            nim_text_add(text, " ");
            nim_text_add_number(text, part->left);
        }
    }
}
