/* Generators and relations. The relations rewrite the least words that are no element's name: every
 * other such word holds one of them, so they present the monoid.
 *
 * Here a name is given by its place in the list of words. */
#include "misere/engine.h"

enum {
    LETTERS = 26
};

nim_element nim_quotient_generator(const nim_quotient *quotient, size_t index) {
    return quotient->verified.values[quotient->names.letters[index]];
}

nim_element nim_quotient_element(const nim_quotient *quotient, size_t index) {
    return quotient->names.words[index].value;
}

/* The name of a word times a heap. */
static uint32_t times_heap(const nim_quotient *q, uint32_t word, uint32_t heap) {
    return q->names.place[nim_times_heap(&q->verified, heap)[q->names.words[word].value]];
}

/* Appends a name, times one more `extra` heap unless that is 0. After z come a_1, b_1 ... */
static void format_word(const nim_names *names, uint32_t word, uint32_t extra, nim_text *text) {
    if (word == 0 && extra == 0)
        nim_text_add(text, "1");
    for (size_t i = 0; i < names->letter_count; i++) {
        uint32_t heap = names->letters[i], exponent = heap == extra;
        for (; names->words[word].heap == heap; word = names->words[word].parent)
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
    format_word(&quotient->names, quotient->names.place[x], 0, text);
}

/* Whether a name, and then this heap, is a name. */
static bool is_name(const nim_quotient *q, uint32_t word, uint32_t heap) {
    nim_rep product = q->names.words[times_heap(q, word, heap)];
    return product.parent == word && product.heap == heap;
}

/* A name with one such heap less, which is a name too. */
static uint32_t without(const nim_quotient *q, uint32_t word, uint32_t heap) {
    const nim_rep *words = q->names.words;
    uint32_t at = word;
    while (words[at].heap != heap)
        at = words[at].parent;
    uint32_t rest = words[at].parent;
    for (; word != at; word = words[word].parent)
        rest = times_heap(q, rest, words[word].heap);
    return rest;
}

/* Whether a name and then `extra` is no name, though it would be with any one heap less. */
static bool needs_relation(const nim_quotient *q, uint32_t word, uint32_t extra) {
    const nim_rep *words = q->names.words;
    if (is_name(q, word, extra))
        return false;
    uint32_t heap = extra;
    for (uint32_t at = word; at != 0; at = words[at].parent) {
        if (words[at].heap == heap)
            continue;
        heap = words[at].heap;
        if (!is_name(q, without(q, word, heap), extra))
            return false;
    }
    return true;
}

bool nim_quotient_next_relation(const nim_quotient *quotient, nim_relation *relation) {
    const nim_names *names = &quotient->names;
    size_t i = relation->generator + 1;
    for (uint32_t word = names->place[relation->word]; word < quotient->verified.order; word++) {
        for (; i < names->letter_count && names->letters[i] <= names->words[word].heap; i++) {
            if (needs_relation(quotient, word, names->letters[i])) {
                *relation = (nim_relation){names->words[word].value, i};
                return true;
            }
        }
        i = 0;
    }
    return false;
}

void nim_quotient_format_relation(const nim_quotient *quotient, nim_relation relation,
                                  nim_text *text) {
    const nim_names *names = &quotient->names;
    uint32_t word = names->place[relation.word], heap = names->letters[relation.generator];
    format_word(names, word, heap, text);
    nim_text_add(text, "=");
    format_word(names, times_heap(quotient, word, heap), 0, text);
}
