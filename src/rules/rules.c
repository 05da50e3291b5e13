/* Making, copying and naming rules. */
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "rules/family.h"

static size_t size_for(size_t count) {
    return sizeof(nim_rules) + count * sizeof(uint64_t);
}

nim_rules *nim_rules_allocate(const nim_family *family, size_t count) {
    nim_rules *rules = calloc(1, size_for(count));
    if (rules) {
        rules->family = family;
        rules->traits = family->traits;
        rules->empties_the_piles = family->empties_the_piles;
        rules->count = count;
    }
    return rules;
}

static nim_status parse_moves(nim_rules **rules, nim_span text, nim_error *error) {
    const nim_family *family;
    for (size_t i = 0; (family = nim_family_at(i)); i++) {
        if (family->parse && nim_span_skip(&text, family->prefix))
            return family->parse(rules, nim_span_trim(text), error);
        if (nim_span_is(text, family->prefix))
            return (*rules = nim_rules_allocate(family, 0)) ? NIM_OK : NIM_OUT_OF_MEMORY(error);
    }
    return NIM_REJECT(error,
                      "unknown rules '%.*s': they begin as take=1-3, octal=0.77 and game=grundy do",
                      NIM_QUOTE(text));
}

nim_status nim_rules_parse(nim_rules **rules, const char *text, nim_error *error) {
    *rules = NULL;
    nim_span whole = nim_span_trim(nim_span_of(text)), moves = whole;
    nim_span ending = {whole.end, whole.end};
    while (ending.start > whole.start && ending.start[-1] != ' ')
        ending.start--;
    moves.end = ending.start;
    bool misere = nim_span_is(ending, "last=loses");
    if (!misere && !nim_span_is(ending, "last=wins"))
        return NIM_REJECT(error, "the rules '%.*s' must end with last=wins or last=loses",
                          NIM_QUOTE(whole));

    NIM_TRY(parse_moves(rules, nim_span_trim(moves), error));
    (*rules)->misere = misere;
    return NIM_OK;
}

nim_status nim_rules_clone(nim_rules **copy, const nim_rules *rules, nim_error *error) {
    *copy = malloc(size_for(rules->count));
    if (!*copy)
        return NIM_OUT_OF_MEMORY(error);
    memcpy(*copy, rules, size_for(rules->count));
    return NIM_OK;
}

void nim_rules_free(nim_rules *rules) {
    free(rules);
}

bool nim_rules_equal(const nim_rules *a, const nim_rules *b) {
    return a->family == b->family && a->misere == b->misere && a->count == b->count &&
           memcmp(a->numbers, b->numbers, a->count * sizeof *a->numbers) == 0;
}

bool nim_rules_misere(const nim_rules *rules) {
    return rules->misere;
}

nim_traits nim_rules_traits(const nim_rules *rules) {
    return rules->traits;
}

void nim_rules_format(const nim_rules *rules, nim_text *text) {
    nim_text_add(text, rules->family->prefix);
    if (rules->family->format)
        rules->family->format(rules, text);
    nim_text_add(text, rules->misere ? " last=loses" : " last=wins");
}

void nim_rules_describe(const nim_rules *rules, nim_text *text) {
    rules->family->describe(rules, text);
    nim_text_printf(text, "; whoever %s %s.",
                    rules->empties_the_piles ? "takes the last stone" : "makes the last move",
                    rules->misere ? "loses" : "wins");
}
