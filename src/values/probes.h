/* Lists of far probes, laid out for the kernel. A probe's distance is some whole bytes of a bitmap,
 * less a shift of 0 to 7 bits. Those with one shift are kept together, to be shifted only once. */
#ifndef NIM_VALUES_PROBES_H
#define NIM_VALUES_PROBES_H

#include "values/bitmaps.h"

/* Probes that are tried for many values. */
typedef struct {
    nim_probe *probes; /* with distances in bytes */
    size_t count, capacity;
} nim_probe_column;

typedef struct {
    nim_probe_column columns[8]; /* by shift */
} nim_probe_list;

enum {
    NIM_BUNDLE = 4
};

/* Probes that are tried for one value, as places in the bitmaps to read. Place 0 has no bits. */
typedef struct {
    int32_t places[NIM_BUNDLE];
    uint32_t shift;
} nim_witness_bundle;

typedef struct {
    nim_witness_bundle *bundles;
    size_t count, capacity;
    uint32_t last[8], heights[8]; /* for each shift: its last bundle, and how many probes it has */
} nim_witness_list;

/* These two are false if memory runs out. */
bool nim_probe_list_add(nim_probe_list *list, nim_probe probe);
bool nim_witness_list_add(nim_witness_list *list, const nim_bitmaps *bitmaps, size_t row,
                          size_t distance);

void nim_probe_list_free(nim_probe_list *list);

#endif
