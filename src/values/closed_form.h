/* Games whose nim values have a formula, and so need no sequence. */
#ifndef NIM_VALUES_CLOSED_FORM_H
#define NIM_VALUES_CLOSED_FORM_H

#include <nimsum/values.h>

#include "rules/take_set.h"

typedef struct nim_closed_form {
    uint64_t (*value)(const struct nim_closed_form *self, nim_size heap); /* NULL for no formula */
    nim_range run;   /* the takes, if they are one unbroken run; else 0 to 0 */
    nim_size period; /* from heap 0; 0 if the values do not repeat among the heaps there are */
} nim_closed_form;

uint64_t nim_half_value(nim_size heap);
uint64_t nim_lasker_value(nim_size heap);

nim_closed_form nim_closed_form_of(const nim_rules *rules);
/* Without a period, this describes the heaps up to `last_heap`. */
nim_period nim_closed_form_period(const nim_closed_form *form, nim_size last_heap);

#endif
