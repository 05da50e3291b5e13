/* A quotient, as the rest of the library sees it. */
#ifndef NIM_MISERE_ENGINE_H
#define NIM_MISERE_ENGINE_H

#include "misere/names.h"
#include "misere/verify.h"

struct nim_quotient {
    nim_rules *rules;
    nim_budget budget;

    nim_candidate verified;
    uint32_t last_heap; /* `verified` has one more while its monoid is being tried on that */
    nim_names names;
    nim_verifier verifier;    /* of `verified`, unless its `c` is NULL */
    size_t period, preperiod; /* 0 until they are proved */
    uint32_t next_period_check;

    /* While its order is not 0: a candidate with one more heap, which is right up to `floor`. */
    nim_candidate trial;
    nim_heaps floor;
    uint32_t largest_trial;
};

/* nim_quotient_extend, within the quotient's budget, which the caller has opened. */
bool nim_quotient_advance(nim_quotient *q, nim_size heap);
/* Frees all but the verified quotient. Work on the next heap would start over. */
void nim_quotient_drop_trial(nim_quotient *q);

#endif
