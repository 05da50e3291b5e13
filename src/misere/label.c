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
    const nim_rules *rules;
    nim_candidate *c;
    nim_pool pool;
    option *options;
    size_t option_count, option_capacity;
    option_range *options_of; /* by heap, each listed when first needed */
    uint32_t *listed_for;     /* by element: the last heap that had it as an option */
    part *parts;
    ancestor *ancestors;
    size_t depth, parts_capacity, ancestors_capacity;
} labelling;

static bool list_options(labelling *l, uint32_t heap) {
    if (l->options_of[heap].end > 0)
        return true;
    const nim_candidate *c = l->c;
    uint32_t start = (uint32_t)l->option_count;
    for (nim_cut cut = {0}; nim_next_cut(l->rules, heap, &cut);) {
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
static inline bool label_one(labelling *l, uint32_t index) {
    nim_candidate *c = l->c;
    nim_rep rep = c->reps[index], parent = c->reps[rep.parent];
    size_t depth = l->depth;
    while (l->ancestors[depth].rep != rep.parent)
        depth--;
    uint32_t from = l->ancestors[depth - 1].parts_end, start = l->ancestors[depth].parts_end;
    size_t most_parts = 2 * (size_t)start - from + 1;
    if (!nim_spend(l->pool.budget, 30) || !list_options(l, rep.heap) ||
        !NIM_POOL_RESERVE(&l->pool, l->parts, l->parts_capacity, most_parts) ||
        !NIM_POOL_RESERVE(&l->pool, l->ancestors, l->ancestors_capacity, depth + 2))
        return false;
    const nim_element *times = nim_times_heap(c, rep.heap);
    uint32_t end = start;
    for (; from < start; from++)
        l->parts[end++] = (part){l->parts[from].options, times[l->parts[from].rest]};
    if (rep.heap != parent.heap)
        l->parts[end++] = (part){l->options_of[rep.heap], parent.value};
    l->ancestors[l->depth = depth + 1] = (ancestor){index, end};
    c->losing[rep.value] = !has_winning_move(l, l->parts + start, l->parts + end);
    return true;
}

/* Of the earlier representatives, only those that `first` begins with are needed, as parents. */
static bool label_from(labelling *l, const nim_heaps *first) {
    const nim_candidate *c = l->c;
    l->ancestors[0] = l->ancestors[1] = (ancestor){0, 0};
    uint32_t index = 0;
    for (size_t i = 0; i < first->count; i++) {
        nim_element value = nim_times_heap(c, first->heaps[i])[c->reps[index].value];
        while (c->reps[index].value != value)
            index++;
        if (!label_one(l, index))
            return false;
    }
    while (++index < c->order)
        if (!label_one(l, index))
            return false;
    return true;
}

bool nim_label(const nim_rules *rules, nim_candidate *c, const nim_heaps *first) {
    labelling l = {rules, c, {c->pool.budget}, .depth = 1, .ancestors_capacity = 64};
    bool ok = NIM_TAKE_ZEROS(&l.pool, l.options_of, c->last_heap + 1) &&
              NIM_TAKE_ZEROS(&l.pool, l.listed_for, c->order) &&
              NIM_TAKE(&l.pool, l.ancestors, l.ancestors_capacity) && label_from(&l, first);
    nim_pool_free(&l.pool);
    return ok;
}
