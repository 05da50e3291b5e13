/* Prints nim values, as fast as they are found. */
#ifndef NIM_CLI_VALUES_LISTING_H
#define NIM_CLI_VALUES_LISTING_H

#include <nimsum/values.h>

typedef enum {
    CLI_LIST_TABLE, /* for people: ten to a row */
    CLI_LIST_PLAIN, /* one a line */
    CLI_LIST_CSV,
    CLI_LIST_BFILE, /* the OEIS's: "heap value" */
    CLI_LIST_ITEMS, /* the inside of a JSON array */
} cli_listing;

/* Heaps 0 to `last_heap`, which must be known. A table's columns are made wide enough for
 * `max_value`. */
nim_status cli_list_values(const nim_values *values, nim_size last_heap, uint64_t max_value,
                           cli_listing listing, nim_error *error);

#endif
