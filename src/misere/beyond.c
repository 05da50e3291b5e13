#include "misere/beyond.h"

#include "base/array.h"

enum {
    STEPS_A_LOOK_UP = 60,
    BYTES_A_POSITION = 80, /* in the table, at the worst moment: while it doubles */
};

/* As the table stores it. */
typedef enum {
    UNKNOWN,
    WON,
    LOST,
} verdict;

/* A position on the line of play, and how far its moves have been tried. */
typedef struct nim_visit {
    size_t start, end; /* of its heaps, which are at their simplest and in increasing order */
    uint32_t nim_value;
    bool second_round;
    size_t heap, option; /* the next move is on the heap before this one */
} visit;

static nim_budget *budget_of(const nim_beyond *s) {
    return s->forms.pool.budget;
}

static void put_heap(nim_beyond *s, visit *v, nim_size heap) {
    if (heap == 0)
        return;
    size_t at = v->end++;
    for (; at > v->start && s->heaps[at - 1] > heap; at--)
        s->heaps[at] = s->heaps[at - 1];
    s->heaps[at] = heap;
}

/* Points `entry` at the position's verdict. */
static bool find_entry(nim_beyond *s, const visit *v, uint32_t **entry) {
    nim_budget *budget = budget_of(s);
    nim_position position = {s->heaps + v->start, v->end - v->start};
    uint64_t bytes = (uint64_t)s->known.count * BYTES_A_POSITION + s->known.long_keys_capacity;
    if (!nim_spend(budget, STEPS_A_LOOK_UP + 4 * position.count) ||
        !nim_budget_has_room(budget, bytes - s->charged, 1))
        return false;
    budget->bytes += bytes - s->charged;
    s->charged = bytes;
    return nim_table_entry_as_given(&s->known, s->forms.rules, &position, entry, NULL) == NIM_OK ||
           nim_budget_fail(budget, NIM_NO_MEMORY, "out of memory");
}

/* If neither the quotient nor the table knows the position, it joins the line of play. */
static bool enter(nim_beyond *s, visit v, verdict *known) {
    const nim_candidate *c = &s->quotient->verified;
    if (v.start == v.end || s->heaps[v.end - 1] <= c->last_heap) {
        nim_element product = 0;
        for (size_t i = v.start; i < v.end; i++)
            product = nim_times_heap(c, (size_t)s->heaps[i])[product];
        *known = c->losing[product] ? LOST : WON;
        return nim_spend(budget_of(s), 4 * (v.end - v.start + 2));
    }
    uint32_t *entry;
    if (!find_entry(s, &v, &entry))
        return false;
    if ((*known = *entry) != UNKNOWN)
        return true;
    nim_pool *pool = &s->forms.pool;
    size_t room_for_an_option = v.end + (v.end - v.start) + 2;
    if (!NIM_POOL_RESERVE(pool, s->visits, s->visits_capacity, s->depth + 1) ||
        !NIM_POOL_RESERVE(pool, s->heaps, s->heaps_capacity, room_for_an_option))
        return false;
    v.heap = v.end;
    s->visits[s->depth++] = v;
    return true;
}

/* The position after a move that turns the heap in hand into this form. */
static visit make_option(nim_beyond *s, const visit *from, nim_form form, uint32_t nim_value) {
    visit to = {from->end, from->end, nim_value};
    bool star = nim_has_star(form);
    for (size_t i = from->start; i < from->end; i++) {
        if (i + 1 == from->heap)
            continue;
        if (s->heaps[i] == s->forms.star)
            star = !star;
        else
            s->heaps[to.end++] = s->heaps[i];
    }
    put_heap(s, &to, nim_larger_heap(form));
    put_heap(s, &to, nim_smaller_heap(form));
    put_heap(s, &to, star ? s->forms.star : 0);
    return to;
}

/* Steps through the moves, on the largest heap first. The first round has those that the quotient
 * decides at once, and those that would win in normal play, as most such moves win here too. */
static bool next_option(nim_beyond *s, visit *v, visit *option) {
    uint32_t covered = s->quotient->last_heap;
    for (;; v->heap--, v->option = 0) {
        if (v->heap == v->start) {
            if (v->second_round)
                return false;
            v->second_round = true;
            v->heap = v->end;
        }
        nim_size size = s->heaps[v->heap - 1];
        if (v->heap < v->end && size == s->heaps[v->heap])
            continue;
        const nim_heap_form *heap = &s->forms.heaps[size];
        bool only_large =
            v->heap == v->end && (v->heap == v->start + 1 || s->heaps[v->heap - 2] <= covered);
        while (v->option < heap->option_count) {
            nim_form form = heap->options[v->option++];
            uint32_t value = v->nim_value ^ heap->nim_value ^ nim_form_value(&s->forms, form);
            bool promising = value == 0 || (only_large && nim_larger_heap(form) <= covered);
            if (promising != v->second_round) {
                *option = make_option(s, v, form, value);
                return true;
            }
        }
    }
}

static bool simplify(nim_beyond *s, const nim_position *position, visit *v) {
    if (!NIM_POOL_RESERVE(&s->forms.pool, s->heaps, s->heaps_capacity, position->count + 1))
        return false;
    *v = (visit){0};
    bool star = false;
    for (size_t i = 0; i < position->count; i++) {
        if (!nim_forms_reach(&s->forms, (uint32_t)position->piles[i]))
            return false;
        const nim_heap_form *heap = &s->forms.heaps[position->piles[i]];
        v->nim_value ^= heap->nim_value;
        star ^= nim_has_star(heap->simplest);
        if (nim_larger_heap(heap->simplest))
            s->heaps[v->end++] = nim_larger_heap(heap->simplest);
    }
    nim_sort_sizes(s->heaps, v->end);
    put_heap(s, v, star ? s->forms.star : 0);
    return nim_spend(budget_of(s), 10 * (uint64_t)position->count);
}

bool nim_beyond_judge(nim_beyond *s, const nim_position *position, bool *lost) {
    visit next;
    verdict last; /* of the position that was looked at last */
    s->depth = 0;
    if (!simplify(s, position, &next) || !enter(s, next, &last))
        return false;
    while (s->depth > 0) {
        visit *v = &s->visits[s->depth - 1];
        if (last != LOST && next_option(s, v, &next)) {
            if (!enter(s, next, &last))
                return false;
            continue;
        }
        uint32_t *entry;
        if (!find_entry(s, v, &entry))
            return false;
        *entry = last = last == LOST ? WON : LOST;
        s->depth--;
    }
    *lost = last == LOST;
    return true;
}

void nim_beyond_start(nim_beyond *search, nim_quotient *quotient) {
    *search = (nim_beyond){quotient, {quotient->rules, {&quotient->budget}}};
}

void nim_beyond_free(nim_beyond *search) {
    nim_table_free(&search->known);
    budget_of(search)->bytes -= search->charged;
    nim_pool_free(&search->forms.pool);
    nim_beyond_start(search, search->quotient);
}
