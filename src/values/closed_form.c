#include "values/closed_form.h"

#include "rules/half.h"
#include "rules/lasker.h"
#include "rules/take_limit.h"

/* Take from a to b stones: a heaps of value 0, then a of value 1, and so on, starting again after
 * a + b heaps. */
static uint64_t run_value(const nim_closed_form *self, nim_size heap) {
    return heap % (self->run.least + self->run.most) / self->run.least;
}

/* The powers of 2 leave both remainders 1 and 2 on division by 3, and never 0. */
static uint64_t powers_value(const nim_closed_form *self, nim_size heap) {
    (void)self;
    return heap % 3;
}

/* From heap 4 on, heap 2k has the new value k, and heap 2k + 1 the value of heap k, which has just
 * gone out of reach. */
uint64_t nim_half_value(nim_size heap) {
    while (heap > 1 && heap % 2)
        heap /= 2;
    return heap == 1 ? 1 : heap == 2 ? 0 : heap / 2;
}

/* Lasker: as in Nim, but heaps 4k + 3 and 4k + 4 swap values. */
uint64_t nim_lasker_value(nim_size heap) {
    return heap % 4 == 3 ? heap + 1 : heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
}

static uint64_t half_value(const nim_closed_form *self, nim_size heap) {
    (void)self;
    return nim_half_value(heap);
}

static uint64_t lasker_value(const nim_closed_form *self, nim_size heap) {
    (void)self;
    return nim_lasker_value(heap);
}

static nim_closed_form run_form(nim_range run) {
    nim_size period = run.least + run.most;
    return (nim_closed_form){run_value, run, period <= NIM_MAX_STONES ? period : 0};
}

nim_closed_form nim_closed_form_of(const nim_rules *rules) {
    if (nim_take_limit(rules))
        return run_form((nim_range){1, nim_take_limit(rules)});
    if (nim_is_take_set(rules) && nim_take_set_range_count(rules) == 1)
        return run_form(nim_take_set_range(rules, 0));
    if (nim_is_take_set(rules) && nim_take_set_kind(rules) == NIM_SET_POWERS_OF_2)
        return (nim_closed_form){.value = powers_value, .period = 3};
    if (nim_is_half(rules))
        return (nim_closed_form){.value = half_value};
    return (nim_closed_form){.value = nim_is_lasker(rules) ? lasker_value : NULL};
}

nim_period nim_closed_form_period(const nim_closed_form *form, nim_size last_heap) {
    nim_period found = {
        .proved = form->period != 0,
        .period = form->period,
        .unbounded = form->period == 0,
        .last_heap = form->period ? form->period - 1 : last_heap,
    };
    /* In each formula the values climb, so the largest is among the last few. */
    for (nim_size heap = found.last_heap < 3 ? 0 : found.last_heap - 3; heap <= found.last_heap;
         heap++)
        if (form->value(form, heap) > found.max_value) {
            found.max_value = form->value(form, heap);
            found.max_heap = heap;
        }
    if (form->run.least)
        found.max_heap = found.max_value * form->run.least;
    return found;
}
