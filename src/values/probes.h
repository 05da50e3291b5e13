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
    NIM_PAGE_ROWS = 4
};

/* Probes that are tried for one value, as the places in the bitmaps to read. Place 0 has no bits.
 */
typedef struct {
    int32_t places[8][NIM_PAGE_ROWS]; /* by shift */
} nim_witness_page;

typedef struct {
    nim_witness_page *pages;
    size_t count, capacity;
    uint32_t heights[8]; /* of the columns, which run on from page to page */
} nim_witness_list;

/* These two are false if memory runs out. */
bool nim_probe_list_add(nim_probe_list *list, nim_probe probe);
bool nim_witness_list_add(nim_witness_list *list, const nim_bitmaps *bitmaps, size_t row,
                          size_t distance);
/* Whether it could be added without another page. */
bool nim_witness_list_has_room(const nim_witness_list *list, size_t distance);

void nim_probe_list_free(nim_probe_list *list);

#endif
