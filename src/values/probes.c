#include "values/probes.h"

#include <stdlib.h>

#include "base/array.h"

static size_t shift_of(size_t distance) {
    return -distance % 8;
}

static size_t bytes_of(size_t distance) {
    return (distance + 7) / 8;
}

bool nim_probe_list_add(nim_probe_list *list, nim_probe probe) {
    nim_probe_column *column = &list->columns[shift_of(probe.distance)];
    if (!NIM_RESERVE(column->probes, column->capacity, column->count + 1))
        return false;
    column->probes[column->count++] = (nim_probe){(uint32_t)bytes_of(probe.distance), probe.value};
    return true;
}

void nim_probe_list_free(nim_probe_list *list) {
    for (size_t shift = 0; shift < NIM_LENGTH(list->columns); shift++)
        free(list->columns[shift].probes);
}

bool nim_witness_list_has_room(const nim_witness_list *list, size_t distance) {
    return list->heights[shift_of(distance)] < list->count * NIM_PAGE_ROWS;
}

bool nim_witness_list_add(nim_witness_list *list, const nim_bitmaps *bitmaps, size_t row,
                          size_t distance) {
    if (!nim_witness_list_has_room(list, distance)) {
        if (!NIM_RESERVE(list->pages, list->capacity, list->count + 1))
            return false;
        list->pages[list->count++] = (nim_witness_page){0};
    }
    size_t shift = shift_of(distance), height = list->heights[shift]++;
    list->pages[height / NIM_PAGE_ROWS].places[shift][height % NIM_PAGE_ROWS] =
        (int32_t)(row * bitmaps->stride) - (int32_t)bytes_of(distance);
    return true;
}
