#include "arena/roster/sources.h"

#include <ctype.h>
#include <string.h>

#include "arena/roster/language.h"
#include "base/array.h"
#include "base/span.h"
#include "system/file.h"

enum {
    MAX_SOURCE_BYTES = 1 << 20,
    MAX_FUNCTIONS = 1000,
};

static bool read_source(const char *path, nim_text *source) {
    return nim_is_file(path) && nim_read_file(path, MAX_SOURCE_BYTES, source, NULL) == NIM_OK;
}

static bool holds_any(const char *path, const char *const *phrases, size_t count) {
    nim_text source = {0};
    bool found = false;
    if (read_source(path, &source))
        for (size_t i = 0; i < count && phrases[i]; i++)
            found |= strstr(nim_text_string(&source), phrases[i]) != NULL;
    nim_text_free(&source);
    return found;
}

static bool is_whole_program(const char *path) {
    const nim_language *language = nim_language_of(path);
    return holds_any(path, language->signs, NIM_LENGTH(language->signs));
}

static bool is_compiled(const char *path) {
    return nim_language_of(path)->flags != NULL;
}

static bool is_header(const char *path) {
    return strcmp(nim_path_extension(path), ".h") == 0;
}

bool nim_is_test(const char *path) {
    static const char *const signs[] = {"import unittest", "import pytest", "def test_"};
    return holds_any(path, signs, NIM_LENGTH(signs)) && !is_whole_program(path);
}

static void note_files(const char *path, const char *source, nim_words *used) {
    static const char *const forms[][2] = {
        {"import ", "\n"},    {"import ", "\r"}, {"import ", " "}, {"import ", ","},
        {"from ", " import"}, {"\"", ".h\""},    {"\"", ".c\""},   {"./", "'"},
        {"./", "\""},         {"./", ".js"},
    };
    nim_path own = nim_path_without_extension(nim_path_name(path));
    for (size_t i = 0; i < NIM_LENGTH(forms); i++) {
        const char *before = forms[i][0], *after = forms[i][1];
        for (const char *at = source; (at = strstr(at, before));) {
            at += strlen(before);
            size_t length = strcspn(at, " \r\n.,'\"");
            bool itself = length == strlen(own.text) && strncmp(at, own.text, length) == 0;
            if (!itself && strncmp(at + length, after, strlen(after)) == 0)
                nim_words_printf(used, "%.*s%s", (int)length, at, nim_language_of(path)->extension);
            at += length;
        }
    }
}

/* Each is written "f()". */
typedef struct {
    nim_words declared, defined;
} functions;

/* Goes by the usual layout of C, in which only what is outside all functions starts a line. */
static void list_functions(const char *path, functions *found) {
    nim_text source = {0};
    nim_span rest = nim_span_of(read_source(path, &source) ? nim_text_string(&source) : "");
    while (!nim_span_empty(rest) && found->declared.count + found->defined.count < MAX_FUNCTIONS) {
        nim_span line = nim_span_cut(&rest, "\n");
        if (!isalpha((unsigned char)*line.start) || !nim_span_has(line, '(') ||
            nim_span_skip(&line, "static "))
            continue;
        nim_span head = nim_span_trim(nim_span_cut(&line, "(")), name = {head.end, head.end};
        while (name.start > head.start &&
               (isalnum((unsigned char)name.start[-1]) || name.start[-1] == '_'))
            name.start--;
        bool declares = line.start[strcspn(line.start, ";{")] == ';';
        nim_words_printf(declares ? &found->declared : &found->defined, "%.*s()", NIM_QUOTE(name));
    }
    nim_text_free(&source);
}

static void free_functions(functions *list) {
    nim_words_free(&list->declared);
    nim_words_free(&list->defined);
}

void nim_find_used_functions(const nim_words *paths, nim_words *used) {
    functions own = {0};
    size_t programs = 0;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        bool whole = nim_language_of(path) && is_whole_program(path);
        programs += whole;
        if (whole ? is_compiled(path) : is_header(path))
            list_functions(path, &own);
    }
    for (size_t i = 0; i < own.declared.count && programs == 1; i++)
        if (!nim_words_have(&own.defined, own.declared.items[i]))
            nim_words_add(used, own.declared.items[i]);
    free_functions(&own);
}

void nim_find_used(const nim_words *paths, nim_words *used) {
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        nim_text source = {0};
        if (nim_language_of(path) && !nim_is_test(path) && read_source(path, &source))
            note_files(path, nim_text_string(&source), used);
        nim_text_free(&source);
    }
}

static bool is_named(const char *path, const nim_words *used) {
    nim_path stem = nim_path_without_extension(nim_path_name(path));
    return nim_words_have(used,
                          nim_path_of("%s%s", stem.text, nim_language_of(path)->extension).text);
}

static bool defines_a_used_function(const char *path, const nim_words *used) {
    functions own = {0};
    if (is_compiled(path))
        list_functions(path, &own);
    bool found = false;
    for (size_t i = 0; i < own.defined.count && !found; i++)
        found = nim_words_have(used, own.defined.items[i]);
    free_functions(&own);
    return found;
}

bool nim_is_helper(const char *path, const nim_words *used) {
    if (!nim_language_of(path))
        return is_header(path);
    return !is_whole_program(path) && (is_named(path, used) || defines_a_used_function(path, used));
}

bool nim_is_linked(const char *path, const nim_words *helpers, const nim_words *used) {
    nim_path header = nim_path_of("%s.h", nim_path_without_extension(path).text);
    return nim_language_of(path) && (nim_words_have(helpers, header.text) || !is_named(path, used));
}
