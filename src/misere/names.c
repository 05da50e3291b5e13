#include "misere/names.h"

/* Starts from the heaps whose values smaller ones cannot make, and drops each that the rest can.
 * Where there is a choice the smaller heap stays, so the larger ones are tried first. */
static bool list_words(const nim_candidate *c, bool *barred, nim_rep *words) {
    for (uint32_t heap = 0; heap <= c->last_heap; heap++) {
        nim_rep rep = c->reps[c->values[heap]];
        barred[heap] = rep.parent != 0 || rep.heap != heap;
    }
    for (uint32_t heap = c->last_heap; heap > 0; heap--) {
        if (barred[heap])
            continue;
        barred[heap] = true;
        uint32_t count = nim_list_reps(c, barred, words);
        if (count == 0)
            return false;
        barred[heap] = count == c->order;
    }
    return nim_list_reps(c, barred, words) > 0;
}

bool nim_name_elements(const nim_candidate *c, nim_names *names) {
    *names = (nim_names){{c->pool.budget}};
    nim_pool scratch = {c->pool.budget};
    bool *barred;
    bool ok = NIM_TAKE(&names->pool, names->letters, c->order) &&
              NIM_TAKE(&names->pool, names->words, c->order) &&
              NIM_TAKE(&names->pool, names->place, c->order) &&
              NIM_TAKE(&scratch, barred, c->last_heap + 1) && list_words(c, barred, names->words);
    nim_pool_free(&scratch);
    if (!ok) {
        nim_pool_free(&names->pool);
        return false;
    }
    for (uint32_t i = 0; i < c->order; i++) {
        names->place[names->words[i].value] = i;
        if (i > 0 && names->words[i].parent == 0)
            names->letters[names->letter_count++] = names->words[i].heap;
    }
    return true;
}
