#include "misere/forms.h"

#include <stdlib.h>

#include "misere/cuts.h"

enum {
    STAR = 1,
    MAX_MODEL = 64, /* no heap is compared with one above this, as it seldom pays */
};

static nim_form form_of(uint32_t heap) {
    return heap << 16;
}

/* Of two forms that have one heap at most. */
static nim_form sum_of(nim_form a, nim_form b) {
    nim_form larger = a > b ? a : b, smaller = a > b ? b : a;
    return (larger | nim_larger_heap(smaller) << 1) ^ (smaller & STAR);
}

static int compare_forms(const void *a, const void *b) {
    return (*(const nim_form *)a > *(const nim_form *)b) -
           (*(const nim_form *)a < *(const nim_form *)b);
}

static bool lists(const nim_heap_form *heap, nim_form option) {
    return bsearch(&option, heap->options, heap->option_count, sizeof option, compare_forms);
}

/* Whether a move turns one form into the other. One of them has one heap at most. */
static bool leads_to(const nim_forms *forms, nim_form from, nim_form to) {
    uint32_t larger = nim_larger_heap(from), smaller = nim_smaller_heap(from);
    nim_form change = to ^ (from & STAR);
    if (nim_has_star(from) && to == (from ^ STAR))
        return true;
    if (smaller == 0)
        return lists(&forms->heaps[larger], change);
    return (nim_larger_heap(to) == smaller && lists(&forms->heaps[larger], change & STAR)) ||
           (nim_larger_heap(to) == larger && lists(&forms->heaps[smaller], change & STAR));
}

/* The theorem: a game equals a model if it has all the model's options, and from each of its other
 * options there is a move to the model. If the model has no move, the game must also be won. */
static bool equals(const nim_forms *forms, const nim_heap_form *heap, nim_form model) {
    const nim_heap_form *base = &forms->heaps[nim_larger_heap(model)];
    if (nim_form_value(forms, model) != heap->nim_value ||
        (model == 0 && heap->option_count > 0 && !lists(heap, STAR)) ||
        (nim_has_star(model) && !lists(heap, model ^ STAR)))
        return false;
    for (size_t i = 0; i < base->option_count; i++)
        if (!lists(heap, base->options[i] ^ (model & STAR)))
            return false;
    for (size_t i = 0; i < heap->option_count; i++)
        if (!leads_to(forms, model, heap->options[i]) && !leads_to(forms, heap->options[i], model))
            return false;
    return true;
}

static nim_form simplest_form(const nim_forms *forms, const nim_heap_form *heap, uint32_t size) {
    for (uint32_t smaller = 0; smaller < size && smaller <= MAX_MODEL; smaller++) {
        nim_form model = form_of(smaller);
        if (forms->heaps[smaller].simplest != model)
            continue;
        if (equals(forms, heap, model))
            return model;
        if (equals(forms, heap, model | STAR))
            return model | STAR;
    }
    return form_of(size);
}

static bool list_options(nim_forms *forms, uint32_t size, nim_heap_form *heap) {
    size_t count = 0;
    for (nim_cut cut = {0}; nim_next_cut(forms->rules, size, &cut);)
        count += (size_t)(cut.last - cut.first + 1);
    nim_form *options;
    if (!nim_spend(forms->pool.budget, 50 * (uint64_t)count + MAX_MODEL) ||
        !NIM_TAKE(&forms->pool, options, count))
        return false;
    count = 0;
    for (nim_cut cut = {0}; nim_next_cut(forms->rules, size, &cut);)
        for (nim_size left = cut.first; left <= cut.last; left++)
            options[count++] =
                sum_of(forms->heaps[left].simplest, forms->heaps[cut.stones - left].simplest);
    qsort(options, count, sizeof *options, compare_forms);
    *heap = (nim_heap_form){.options = options};
    for (size_t i = 0; i < count; i++)
        if (i == 0 || options[i] != options[i - 1])
            options[heap->option_count++] = options[i];
    return true;
}

static bool find_nim_value(const nim_forms *forms, nim_heap_form *heap) {
    nim_pool pool = {forms->pool.budget};
    bool *taken;
    if (!NIM_TAKE_ZEROS(&pool, taken, heap->option_count + 1))
        return false;
    for (size_t i = 0; i < heap->option_count; i++) {
        uint32_t value = nim_form_value(forms, heap->options[i]);
        if (value < heap->option_count)
            taken[value] = true;
    }
    while (taken[heap->nim_value])
        heap->nim_value++;
    nim_pool_free(&pool);
    return true;
}

bool nim_forms_reach(nim_forms *forms, uint32_t heap) {
    if (!NIM_POOL_RESERVE(&forms->pool, forms->heaps, forms->capacity, (size_t)heap + 1))
        return false;
    for (; forms->count <= heap; forms->count++) {
        uint32_t size = (uint32_t)forms->count;
        nim_heap_form *next = &forms->heaps[size];
        if (!list_options(forms, size, next) || !find_nim_value(forms, next))
            return false;
        next->simplest = simplest_form(forms, next, size);
        if (forms->star == 0 && next->option_count > 0)
            forms->star = size;
    }
    return true;
}
