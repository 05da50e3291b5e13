#include <nimsum/position.h>

#include <stdlib.h>

#include "base/array.h"
#include "base/error.h"

static size_t first_part(const nim_move_list *list, size_t index) {
    return index ? list->ends[index - 1] : 0;
}

nim_status nim_move_list_add(nim_move_list *list, const nim_move *move, nim_error *error) {
    size_t first = first_part(list, list->count), end = first + move->count;
    if (!NIM_RESERVE(list->ends, list->ends_capacity, list->count + 1) ||
        !NIM_RESERVE(list->parts, list->parts_capacity, end))
        return NIM_OUT_OF_MEMORY(error);
    for (size_t i = 0; i < move->count; i++)
        list->parts[first + i] = move->parts[i];
    list->ends[list->count++] = end;
    return NIM_OK;
}

void nim_move_list_get(const nim_move_list *list, size_t index, nim_move *move) {
    size_t first = first_part(list, index);
    move->count = list->ends[index] - first;
    for (size_t i = 0; i < move->count; i++)
        move->parts[i] = list->parts[first + i];
}

void nim_move_list_free(nim_move_list *list) {
    if (!list)
        return;
    free(list->ends);
    free(list->parts);
    *list = (nim_move_list){0};
}
