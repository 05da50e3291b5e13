#include <nimsum/position.h>

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

nim_status nim_position_add(nim_position *position, nim_size pile, nim_error *error) {
    if (!NIM_RESERVE(position->piles, position->capacity, position->count + 1))
        return NIM_OUT_OF_MEMORY(error);
    position->piles[position->count++] = pile;
    return NIM_OK;
}

nim_status nim_position_assign(nim_position *target, const nim_position *source, nim_error *error) {
    if (!NIM_RESERVE(target->piles, target->capacity, source->count))
        return NIM_OUT_OF_MEMORY(error);
    if (source->count)
        memmove(target->piles, source->piles, source->count * sizeof *source->piles);
    target->count = source->count;
    return NIM_OK;
}

bool nim_position_equal(const nim_position *a, const nim_position *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->piles, b->piles, a->count * sizeof *a->piles) == 0);
}

nim_size nim_largest_pile(const nim_position *position) {
    nim_size largest = 0;
    for (size_t i = 0; i < position->count; i++)
        if (position->piles[i] > largest)
            largest = position->piles[i];
    return largest;
}

void nim_position_format(const nim_position *position, nim_text *text) {
    for (size_t i = 0; i < position->count; i++) {
        if (i)
            nim_text_add(text, " ");
        nim_text_add_number(text, position->piles[i]);
    }
}

void nim_position_free(nim_position *position) {
    if (!position)
        return;
    free(position->piles);
    *position = (nim_position){0};
}
