#include "json.h"

static void begin_value(nim_text *json, const char *key) {
    const char *last = json->length > 0 ? json->data + json->length - 1 : "{";
    if (*last != '{' && *last != '[')
        nim_text_add(json, ",");
    if (key) {
        nim_text_add(json, "\"");
        nim_text_add(json, key);
        nim_text_add(json, "\":");
    }
}

static void add_literal(nim_text *json, const char *key, const char *literal) {
    begin_value(json, key);
    nim_text_add(json, literal);
}

void json_open(nim_text *json, const char *key, const char *bracket) {
    add_literal(json, key, bracket);
}

void json_close(nim_text *json, const char *bracket) {
    nim_text_add(json, bracket);
}

void json_null(nim_text *json, const char *key) {
    add_literal(json, key, "null");
}

void json_bool(nim_text *json, const char *key, bool value) {
    add_literal(json, key, value ? "true" : "false");
}

void json_count(nim_text *json, const char *key, size_t count) {
    begin_value(json, key);
    nim_text_add_number(json, count);
}

void json_exact(nim_text *json, const char *key, uint64_t number) {
    add_literal(json, key, "\"");
    nim_text_add_number(json, number);
    nim_text_add(json, "\"");
}

static bool needs_escape(char c) {
    return c == '"' || c == '\\' || (unsigned char)c < ' ';
}

void json_string(nim_text *json, const char *key, const char *string) {
    if (!string) {
        json_null(json, key);
        return;
    }
    add_literal(json, key, "\"");
    while (*string) {
        size_t plain = 0;
        while (!needs_escape(string[plain]))
            plain++;
        nim_text_add_bytes(json, string, plain);
        string += plain;
        if (*string)
            nim_text_printf(json, "\\u%04x", (unsigned)*string++);
    }
    nim_text_add(json, "\"");
}

void json_take(nim_text *json, const char *key, nim_text *text) {
    json_string(json, key, nim_text_string(text));
    json->failed |= text->failed;
    nim_text_free(text);
}
