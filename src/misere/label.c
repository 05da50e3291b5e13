#include "misere/label.h"

#include "misere/cuts.h"

/* What a move leaves of a heap: the rows of the two parts. */
typedef struct {
    const nim_element *left, *right;
} option;

/* A heap's options with different values, as a range of the list of all. */
typedef struct {
    uint32_t start, end;
} option_range;

/* A heap of a representative, and the value of all the rest. */
typedef struct {
    option_range options;
    nim_element rest;
} part;

/* A representative on the way to the current one. Its parts end at `parts_end`. */
typedef struct {
    uint32_t rep, parts_end;
} ancestor;

typedef struct {
    nim_candidate *c;
    nim_pool pool;
    option *options;
    size_t option_count, option_capacity;
    option_range *options_of; /* by heap */
    uint32_t *listed_for;     /* by element: the last heap that had it as an option */
    part *parts;
    ancestor *ancestors;
    size_t parts_capacity, ancestors_capacity;
} labelling;

static bool list_options(labelling *l, const nim_rules *rules, uint32_t heap) {
    const nim_candidate *c = l->c;
    uint32_t start = (uint32_t)l->option_count;
    for (nim_cut cut = {0}; nim_next_cut(rules, heap, &cut);) {
        for (size_t left = (size_t)cut.first; left <= cut.last; left++) {
            option o = {nim_times_heap(c, left), nim_times_heap(c, (size_t)cut.stones - left)};
            nim_element value = o.left[o.right[0]];
            if (l->listed_for[value] == heap)
                continue;
            if (!NIM_POOL_RESERVE(&l->pool, l->options, l->option_capacity, l->option_count + 1))
                return false;
            l->listed_for[value] = heap;
            l->options[l->option_count++] = o;
        }
    }
    l->options_of[heap] = (option_range){start, (uint32_t)l->option_count};
    return true;
}

static bool has_winning_move(const labelling *l, const part *first, const part *end) {
    const bool *losing = l->c->losing;
    for (const part *p = first; p < end; p++)
        for (uint32_t i = p->options.start; i < p->options.end; i++)
            if (losing[l->options[i].left[l->options[i].right[p->rest]]])
                return true;
    return false;
}

/* A representative's parts, one for each different heap, follow from its parent's. */
static bool label_all(labelling *l, const nim_rules *rules) {
    nim_candidate *c = l->c;
    size_t depth = 1;
    l->ancestors[0] = l->ancestors[1] = (ancestor){0, 0};
    for (uint32_t i = 1; i < c->order; i++) {
        nim_rep rep = c->reps[i], parent = c->reps[rep.parent];
        while (l->ancestors[depth].rep != rep.parent)
            depth--;
        uint32_t from = l->ancestors[depth - 1].parts_end, start = l->ancestors[depth].parts_end;
        size_t most_parts = 2 * (size_t)start - from + 1;
        if (!nim_spend(l->pool.budget, 30) ||
            (rep.parent == 0 && !list_options(l, rules, rep.heap)) ||
            !NIM_POOL_RESERVE(&l->pool, l->parts, l->parts_capacity, most_parts) ||
            !NIM_POOL_RESERVE(&l->pool, l->ancestors, l->ancestors_capacity, depth + 2))
            return false;
        const nim_element *times = nim_times_heap(c, rep.heap);
        uint32_t end = start;
        for (; from < start; from++)
            l->parts[end++] = (part){l->parts[from].options, times[l->parts[from].rest]};
        if (rep.heap != parent.heap)
            l->parts[end++] = (part){l->options_of[rep.heap], parent.value};
        l->ancestors[++depth] = (ancestor){i, end};
        c->losing[rep.value] = !has_winning_move(l, l->parts + start, l->parts + end);
    }
    return true;
}

bool nim_label(const nim_rules *rules, nim_candidate *c) {
    labelling l = {.c = c, .pool = {c->pool.budget}, .ancestors_capacity = 64};
    bool ok = NIM_TAKE(&l.pool, l.options_of, c->last_heap + 1) &&
              NIM_TAKE_ZEROS(&l.pool, l.listed_for, c->order) &&
              NIM_TAKE(&l.pool, l.ancestors, l.ancestors_capacity) && label_all(&l, rules);
    nim_pool_free(&l.pool);
    return ok;
}
