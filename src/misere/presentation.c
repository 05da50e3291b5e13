/* Generators and relations. An element's name is its representative, with a letter for each heap.
 * The relations rewrite the least words that are no representative: every other such word holds
 * one of them, so they present the monoid. */
#include "misere/engine.h"

enum {
    LETTERS = 26
};

nim_element nim_quotient_generator(const nim_quotient *quotient, size_t index) {
    return quotient->verified.generators[index];
}

static uint32_t generator_heap(const nim_candidate *c, size_t index) {
    return c->reps[c->generators[index]].heap;
}

/* Appends the name of x, times one more `extra` heap unless that is 0. After z come a_1, b_1 ... */
static void format_word(const nim_candidate *c, nim_element x, uint32_t extra, nim_text *text) {
    if (x == 0 && extra == 0)
        nim_text_add(text, "1");
    for (size_t i = 0; i < c->generator_count; i++) {
        uint32_t heap = generator_heap(c, i), exponent = heap == extra;
        for (; c->reps[x].heap == heap; x = c->reps[x].parent)
            exponent++;
        if (exponent == 0)
            continue;
        nim_text_add_bytes(text, &(char){(char)('a' + i % LETTERS)}, 1);
        if (i >= LETTERS)
            nim_text_printf(text, "_%zu", i / LETTERS);
        if (exponent > 1)
            nim_text_printf(text, "^%u", (unsigned)exponent);
    }
}

void nim_quotient_format_element(const nim_quotient *quotient, nim_element x, nim_text *text) {
    format_word(&quotient->verified, x, 0, text);
}

/* Whether the representative of x, and then this heap, is a representative. */
static bool is_named(const nim_candidate *c, nim_element x, uint32_t heap) {
    nim_element y = nim_times_heap(c, heap)[x];
    return c->reps[y].parent == x && c->reps[y].heap == heap;
}

/* The element whose representative is that of x without one such heap. */
static nim_element without(const nim_candidate *c, nim_element x, uint32_t heap) {
    nim_element rest = 0;
    for (; c->reps[x].heap != heap; x = c->reps[x].parent)
        rest = nim_times_heap(c, c->reps[x].heap)[rest];
    return nim_candidate_multiply(c, rest, c->reps[x].parent);
}

static bool is_least_unnamed(const nim_candidate *c, nim_element x, uint32_t extra) {
    if (is_named(c, x, extra))
        return false;
    uint32_t heap = extra;
    for (nim_element y = x; y != 0; y = c->reps[y].parent) {
        if (c->reps[y].heap == heap)
            continue;
        heap = c->reps[y].heap;
        if (!is_named(c, without(c, x, heap), extra))
            return false;
    }
    return true;
}

bool nim_quotient_next_relation(const nim_quotient *quotient, nim_relation *relation) {
    const nim_candidate *c = &quotient->verified;
    size_t i = relation->generator + 1;
    for (nim_element x = relation->word; x < c->order; x++, i = 0) {
        for (; i < c->generator_count && generator_heap(c, i) <= c->reps[x].heap; i++) {
            if (is_least_unnamed(c, x, generator_heap(c, i))) {
                *relation = (nim_relation){x, i};
                return true;
            }
        }
    }
    return false;
}

void nim_quotient_format_relation(const nim_quotient *quotient, nim_relation relation,
                                  nim_text *text) {
    const nim_candidate *c = &quotient->verified;
    uint32_t heap = generator_heap(c, relation.generator);
    format_word(c, relation.word, heap, text);
    nim_text_add(text, "=");
    format_word(c, nim_times_heap(c, heap)[relation.word], 0, text);
}
