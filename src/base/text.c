#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/error.h"

/* Room for `extra` bytes and the terminator. */
static bool make_room(nim_text *text, size_t extra) {
    text->failed = text->failed || extra > SIZE_MAX / 2 ||
                   !NIM_RESERVE(text->data, text->capacity, text->length + extra + 1);
    return !text->failed;
}

void nim_text_add_bytes(nim_text *text, const char *bytes, size_t length) {
    if (!make_room(text, length))
        return;
    memcpy(text->data + text->length, bytes, length);
    text->length += length;
    text->data[text->length] = '\0';
}

void nim_text_add(nim_text *text, const char *string) {
    nim_text_add_bytes(text, string, strlen(string));
}

/* A batch is mostly numbers, and this is several times faster than printf. */
void nim_text_add_number(nim_text *text, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    nim_text_add_bytes(text, digits + first, sizeof digits - first);
}

void nim_text_vprintf(nim_text *text, const char *format, va_list arguments) {
    char brief[256]; /* what fits here is formatted only once */
    va_list again;
    va_copy(again, arguments);
    size_t length = (size_t)vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    if (length < sizeof brief) {
        nim_text_add_bytes(text, brief, length);
        return;
    }
    if (!make_room(text, length))
        return;
    vsnprintf(text->data + text->length, length + 1, format, arguments);
    text->length += length;
}

void nim_text_printf(nim_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    nim_text_vprintf(text, format, arguments);
    va_end(arguments);
}

void nim_text_add_count(nim_text *text, uint64_t count, const char *noun) {
    nim_text_add_number(text, count);
    nim_text_add(text, " ");
    nim_text_add(text, noun);
    if (count != 1)
        nim_text_add(text, "s");
}

void nim_text_add_joint(nim_text *text, size_t index, size_t count, const char *last) {
    if (index > 0)
        nim_text_add(text, index + 1 == count ? last : ", ");
}

const char *nim_text_string(const nim_text *text) {
    return text->length ? text->data : "";
}

nim_status nim_text_status(const nim_text *text, nim_error *error) {
    return text->failed ? NIM_OUT_OF_MEMORY(error) : NIM_OK;
}

void nim_text_clear(nim_text *text) {
    text->length = 0;
    text->failed = false;
}

void nim_text_free(nim_text *text) {
    if (!text)
        return;
    free(text->data);
    *text = (nim_text){0};
}
