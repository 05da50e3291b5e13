#include "misere/verify.h"

#include <string.h>

#include "misere/cuts.h"
#include "misere/share.h"

typedef struct {
    const nim_bits *before;
    const nim_element *times;
    nim_bits *after;
} shifting;

/* Chunks begin at multiples of 64, so no two share a word. */
static void shift_contexts(void *context, uint32_t first, uint32_t end) {
    const shifting s = *(const shifting *)context;
    for (size_t base = first; base < end; base += 64) {
        nim_bits word = 0;
        for (size_t z = base + 64 < end ? base + 64 : end; z-- > base;)
            word = 2 * word + nim_bits_have(s.before, s.times[z]);
        s.after[base / 64] = word;
    }
}

/* x = pt is losing in context z when p is in context tz. */
static bool derive_losses(nim_verifier *v, nim_element x) {
    nim_rep rep = v->c->reps[x];
    shifting s = {v->losses[rep.parent], nim_times_heap(v->c, rep.heap)};
    if (!NIM_TAKE(&v->pool, s.after, v->words))
        return false;
    v->losses[x] = s.after;
    return nim_share(v->pool.budget, v->c->order, 1, shift_contexts, &s);
}

static const nim_bits *losses_of(nim_verifier *v, nim_element x) {
    size_t missing = 0;
    for (nim_element y = x; !v->losses[y]; y = v->c->reps[y].parent)
        v->chain[missing++] = y;
    while (missing > 0)
        if (!derive_losses(v, v->chain[--missing]))
            return NULL;
    return v->losses[x];
}

/* Sets `wins` for a heap, which may be the one after the candidate's last. */
static bool find_wins(nim_verifier *v, uint32_t heap, bool *can_move) {
    const nim_candidate *c = v->c;
    const nim_element *values = c->values;
    nim_element *const *times = c->times;
    bool *is_option = v->is_option;
    uint64_t steps = 0;
    for (nim_cut cut = {0}; nim_next_cut(v->rules, heap, &cut); steps += cut.last - cut.first + 4)
        for (size_t left = (size_t)cut.first, last = (size_t)cut.last; left <= last; left++)
            is_option[times[values[left]][values[cut.stones - left]]] = true;
    *can_move = steps > 0;

    size_t words = v->words;
    nim_bits *wins = memset(v->wins, 0, words * sizeof *wins);
    const bool *end = is_option + c->order;
    for (bool *at = is_option; (at = memchr(at, true, (size_t)(end - at))); steps += words + 4) {
        *at = false;
        const nim_bits *losses = losses_of(v, (nim_element)(at - is_option));
        if (!losses)
            return false;
        for (size_t i = 0; i < words; i++)
            wins[i] |= losses[i];
    }
    /* A heap with no move must cost something too, or a long run of them would meet no limit. */
    return nim_spend(v->pool.budget, *can_move ? steps : 4);
}

/* Lists the heap in hand as a suspect, if it is one. */
static bool consider(nim_verifier *v, uint32_t heap) {
    const nim_candidate *c = v->c;
    while (v->span < c->order && (c->reps[v->span].parent || c->reps[v->span].heap <= heap))
        v->span++;
    const nim_bits *losses = losses_of(v, c->values[heap]);
    nim_bits *known = nim_stuck_contexts(v, c->values[heap]), *contexts = NULL;
    if (!losses || !known)
        return false;
    const nim_element *times = nim_times_heap(c, heap);
    for (size_t i = 0; i < v->words; i++) {
        nim_bits fresh = ~(losses[i] | v->wins[i] | known[i]);
        if (i == c->order / 64)
            fresh &= ((nim_bits)1 << c->order % 64) - 1;
        if (!fresh)
            continue;
        if (!contexts && !NIM_TAKE_ZEROS(&v->pool, contexts, 2 * v->words))
            return false;
        contexts[i] = fresh;
        known[i] |= fresh;
        for (; fresh; fresh &= fresh - 1)
            nim_bits_add(contexts + v->words, times[nim_least_in(fresh, i)]);
    }
    if (!contexts)
        return true;
    if (!NIM_POOL_RESERVE(&v->pool, v->suspects, v->suspect_capacity, v->suspect_count + 1))
        return false;
    v->suspects[v->suspect_count++] = (nim_suspect){heap, v->span, contexts, contexts + v->words};
    return true;
}

static bool precedes(const nim_heaps *a, const nim_heaps *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (a->heaps[i] != b->heaps[i])
            return a->heaps[i] < b->heaps[i];
    return a->count < b->count;
}

/* Lowers `fault` to the heap plus the context's representative. */
static bool note_fault(nim_verifier *v, uint32_t heap, nim_element context, nim_heaps *fault) {
    const nim_rep *reps = v->c->reps;
    nim_heaps found = {.count = 1};
    for (nim_element x = context; x != 0; x = reps[x].parent)
        found.count++;
    if (!NIM_TAKE(&v->pool, found.heaps, found.count))
        return false;
    size_t at = found.count;
    for (; context != 0 && reps[context].heap < heap; context = reps[context].parent)
        found.heaps[--at] = reps[context].heap;
    found.heaps[--at] = heap;
    for (; context != 0; context = reps[context].parent)
        found.heaps[--at] = reps[context].heap;
    if (fault->count == 0 || precedes(&found, fault))
        *fault = found;
    return true;
}

/* Looks for a move on the heap in hand from one lost position to another. */
static bool check_losses(nim_verifier *v, uint32_t heap, nim_heaps *fault) {
    const nim_bits *losses = v->losses[v->c->values[heap]];
    for (size_t i = 0; i < v->words; i++)
        if (losses[i] & v->wins[i])
            return note_fault(v, heap, nim_least_in(losses[i] & v->wins[i], i), fault);
    return true;
}

bool nim_verify(nim_verifier *v, const nim_rules *rules, nim_candidate *c, const nim_heaps *floor,
                nim_heaps *fault) {
    *v = (nim_verifier){rules, c, {c->pool.budget}, nim_words_for(c->order), .span = 1};
    *fault = (nim_heaps){0};
    nim_pool *pool = &v->pool;
    if (!NIM_TAKE_ZEROS(pool, v->losses, c->order) || !NIM_TAKE_ZEROS(pool, v->stuck, c->order) ||
        !NIM_TAKE_ZEROS(pool, v->divisions, c->order) || !NIM_TAKE(pool, v->wins, v->words) ||
        !NIM_TAKE_ZEROS(pool, v->is_option, c->order) || !NIM_TAKE(pool, v->chain, c->order) ||
        !NIM_TAKE_ZEROS(pool, v->losses[0], v->words))
        return false;
    for (nim_element x = 0; x < c->order; x++)
        if (c->losing[x])
            nim_bits_add(v->losses[0], x);
    for (uint32_t heap = 1; heap <= c->last_heap; heap++) {
        bool can_move;
        if (!find_wins(v, heap, &can_move) ||
            (can_move && !(consider(v, heap) && check_losses(v, heap, fault))))
            return false;
    }
    return floor->count == 0 || nim_find_stuck_position(v, floor, fault);
}

/* The new heap cannot be losing in a context where it has a winning move. Of the values that allow
 * for that, take the one that is losing in the earliest context where they differ. There the rest
 * of the position has no winning move either, so the heap does lose. */
static bool choose_value(nim_verifier *v, bool *found, nim_element *value) {
    *found = false;
    for (nim_element x = 0; x < v->c->order; x++) {
        const nim_bits *losses = v->losses[x] ? v->losses[x] : losses_of(v, x);
        if (!losses)
            return false;
        size_t i = 0;
        while (i < v->words && !(losses[i] & v->wins[i]))
            i++;
        if (i < v->words)
            continue;
        const nim_bits *best = v->losses[*value];
        for (i = 0; i + 1 < v->words && losses[i] == best[i];)
            i++;
        nim_bits differences = losses[i] ^ best[i];
        if (!*found || (losses[i] & differences & -differences))
            *value = x;
        *found = true;
    }
    return nim_spend(v->pool.budget, 2 * (uint64_t)v->c->order);
}

bool nim_verify_next_heap(nim_verifier *v, bool *added, nim_heaps *fault) {
    uint32_t heap = v->c->last_heap + 1;
    nim_element value = 0;
    bool can_move;
    *fault = (nim_heaps){0};
    *added = true;
    if (!find_wins(v, heap, &can_move) || (can_move && !choose_value(v, added, &value)))
        return false;
    if (!*added)
        return true;
    return nim_candidate_add_heap(v->c, value) &&
           (!can_move || (consider(v, heap) && nim_find_stuck_position(v, &(nim_heaps){0}, fault)));
}

void nim_verifier_free(nim_verifier *v) {
    nim_pool_free(&v->pool);
    *v = (nim_verifier){0};
}
