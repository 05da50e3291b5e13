#include "system/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/span.h"
#include "base/text.h"

void nim_words_printf(nim_words *words, const char *format, ...) {
    nim_text word = {0};
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(&word, format, arguments);
    va_end(arguments);
    char *copy = word.failed ? NULL : strdup(nim_text_string(&word));
    nim_text_free(&word);
    if (copy && NIM_RESERVE(words->items, words->capacity, words->count + 2)) {
        words->items[words->count++] = copy;
        words->items[words->count] = NULL;
    } else {
        free(copy);
        words->failed = true;
    }
}

void nim_words_add(nim_words *words, const char *word) {
    nim_words_printf(words, "%s", word);
}

void nim_words_split(nim_words *words, const char *text, const char *separators) {
    for (nim_span rest = nim_span_of(text); !nim_span_empty(rest);) {
        nim_span word = nim_span_cut(&rest, separators);
        if (!nim_span_empty(word))
            nim_words_printf(words, "%.*s", (int)nim_span_length(word), word.start);
    }
}

void nim_words_extend(nim_words *words, const nim_words *more) {
    for (size_t i = 0; i < more->count; i++)
        nim_words_add(words, more->items[i]);
    words->failed |= more->failed;
}

bool nim_words_have(const nim_words *words, const char *word) {
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

void nim_words_free(nim_words *words) {
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (nim_words){0};
}
