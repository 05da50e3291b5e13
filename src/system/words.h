/* Lists of strings, such as command lines. */
#ifndef NIM_SYSTEM_WORDS_H
#define NIM_SYSTEM_WORDS_H

#include <nimsum/base.h>

/* Starts as {0}. As with nim_text, add freely and check `failed` once. */
typedef struct {
    char **items; /* NULL follows the last, as exec wants */
    size_t count, capacity;
    bool failed;
} nim_words;

void nim_words_add(nim_words *words, const char *word);
void nim_words_printf(nim_words *words, const char *format, ...) NIM_PRINTF(2);
/* Adds each word of `text`, as cut by any of the `separators`. */
void nim_words_split(nim_words *words, const char *text, const char *separators);
void nim_words_extend(nim_words *words, const nim_words *more);
bool nim_words_have(const nim_words *words, const char *word);
void nim_words_free(nim_words *words);

#endif
