/* Writing text: the library's own additions to nim_text. */
#ifndef NIM_BASE_TEXT_H
#define NIM_BASE_TEXT_H

#include <stdarg.h>

#include <nimsum/base.h>

void nim_text_vprintf(nim_text *text, const char *format, va_list arguments);
/* Appends "1 stone" or "3 stones". */
void nim_text_add_count(nim_text *text, uint64_t count, const char *noun);
/* What goes before item `index` of `count` in a sentence: nothing, ", " or `last` (" or "). */
void nim_text_add_joint(nim_text *text, size_t index, size_t count, const char *last);

#endif
