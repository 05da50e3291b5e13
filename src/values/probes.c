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

bool nim_witness_list_add(nim_witness_list *list, const nim_bitmaps *bitmaps, size_t row,
                          size_t distance) {
    size_t shift = shift_of(distance);
    if (list->heights[shift] % NIM_BUNDLE == 0) {
        if (!NIM_RESERVE(list->bundles, list->capacity, list->count + 1))
            return false;
        list->last[shift] = (uint32_t)list->count;
        list->bundles[list->count++] = (nim_witness_bundle){.shift = (uint32_t)shift};
    }
    list->bundles[list->last[shift]].places[list->heights[shift]++ % NIM_BUNDLE] =
        (int32_t)(row * bitmaps->stride) - (int32_t)bytes_of(distance);
    return true;
}
