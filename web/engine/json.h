/* Writing the engine's replies. A `key` is NULL for an item of an array, or for the whole reply. */
#ifndef WEB_JSON_H
#define WEB_JSON_H

#include <nimsum/base.h>

/* `bracket` is one of "{", "[", "}" and "]". */
void json_open(nim_text *json, const char *key, const char *bracket);
void json_close(nim_text *json, const char *bracket);

void json_null(nim_text *json, const char *key);
void json_bool(nim_text *json, const char *key, bool value);
/* For counts and indexes, which a JavaScript number holds exactly. */
void json_count(nim_text *json, const char *key, size_t count);
/* As a string, since it may pass 2^53. */
void json_exact(nim_text *json, const char *key, uint64_t number);
/* A NULL string is null. */
void json_string(nim_text *json, const char *key, const char *string);
/* Writes the text as a string, and frees it. */
void json_take(nim_text *json, const char *key, nim_text *text);

#endif
