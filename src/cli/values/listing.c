/* The engine finds some values in a few nanoseconds, so printf will not do. Each small number is
 * spelled once, and then copied as one word. */
#include "cli/values/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "cli/output.h"
#include "cli/progress.h"

enum {
    SMALL = 1000,
    ROW = 10,
    CHUNK = 4000,   /* values; a multiple of both */
    MOST_TEXT = 48, /* for one value, with its heap */
};

typedef struct {
    char text[7]; /* the digits, and what follows a value in this listing */
    uint8_t length;
} spelling;

typedef struct {
    cli_listing listing;
    char after; /* each value */
    int heap_width, value_width;
    spelling small[SMALL];
    uint64_t values[CHUNK];
    char text[CLI_OUTPUT_BLOCK + CHUNK * MOST_TEXT];
} printer;

static int digit_count(uint64_t number) {
    int count = 1;
    for (; number >= 10; number /= 10)
        count++;
    return count;
}

/* Right-aligned, in at least `width` places. */
static char *put_number(char *at, uint64_t number, int width) {
    int digits = digit_count(number);
    for (; width > digits; width--)
        *at++ = ' ';
    for (int place = digits; place-- > 0; number /= 10)
        at[place] = (char)('0' + number % 10);
    return at + digits;
}

static inline char *put_value(const printer *p, char *at, uint64_t value) {
    if (value < SMALL && p->small[value].length) {
        spelling word = p->small[value];
        memcpy(at, &word, sizeof word);
        return at + word.length;
    }
    at = put_number(at, value, p->value_width);
    *at = p->after;
    return at + 1;
}

static char *put_bare(const printer *p, char *at, size_t count) {
    for (size_t i = 0; i < count; i++)
        at = put_value(p, at, p->values[i]);
    return at;
}

/* Ten heaps in a row share all their digits but the last. */
static char *put_numbered(const printer *p, char *at, nim_size first, size_t count) {
    char between = p->listing == CLI_LIST_CSV ? ',' : ' ', tens[24] = {0};
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        if (i % ROW == 0 && first + i > 0)
            length = (size_t)(put_number(tens, (first + i) / ROW, 0) - tens);
        memcpy(at, tens, sizeof tens);
        at += length;
        *at++ = (char)('0' + i % ROW);
        *at++ = between;
        at = put_value(p, at, p->values[i]);
    }
    return at;
}

static char *put_rows(const printer *p, char *at, nim_size first, size_t count) {
    for (size_t row = 0; row < count; row += ROW) {
        at = put_number(at, first + row, p->heap_width);
        at = stpcpy(at, " | ");
        for (size_t i = row; i < row + ROW && i < count; i++)
            at = put_value(p, at, p->values[i]);
        at[-1] = '\n';
    }
    return at;
}

static char *put_heading(const printer *p, char *at) {
    if (p->listing == CLI_LIST_CSV)
        return stpcpy(at, "heap,nim_value\n");
    if (p->listing != CLI_LIST_TABLE)
        return at;
    memset(at, ' ', (size_t)p->heap_width - 4);
    at = stpcpy(at + p->heap_width - 4, "heap |");
    for (unsigned column = 0; column < ROW; column++) {
        at = put_number(at, column, p->value_width + 1);
        at[-2] = '+';
    }
    *at = '\n';
    return at + 1;
}

static void prepare(printer *p, cli_listing listing, nim_size last_heap, uint64_t max_value) {
    bool table = listing == CLI_LIST_TABLE;
    p->listing = listing;
    p->after = *(table ? " " : listing == CLI_LIST_ITEMS ? "," : "\n");
    p->heap_width = digit_count(last_heap < 1000 ? 1000 : last_heap);
    p->value_width = table ? digit_count(max_value < 100 ? 100 : max_value) : 0;
    for (size_t value = 0; value < SMALL && p->value_width < (int)sizeof p->small->text; value++) {
        spelling *word = &p->small[value];
        word->length = (uint8_t)(put_value(p, word->text, value) - word->text);
    }
}

static nim_status print(printer *p, const nim_values *values, nim_size last_heap,
                        nim_error *error) {
    char *at = put_heading(p, p->text);
    for (nim_size first = 0; first <= last_heap; first += CHUNK) {
        bool last = last_heap - first < CHUNK;
        size_t count = last ? (size_t)(last_heap - first) + 1 : CHUNK;
        nim_values_copy(values, first, count, p->values);
        if (p->listing == CLI_LIST_TABLE)
            at = put_rows(p, at, first, count);
        else if (p->listing == CLI_LIST_CSV || p->listing == CLI_LIST_BFILE)
            at = put_numbered(p, at, first, count);
        else
            at = put_bare(p, at, count) - (last && p->listing == CLI_LIST_ITEMS);
        if (cli_interrupted())
            return NIM_FAIL(error, NIM_CANCELLED, "stopped");
        if (last || at - p->text >= CLI_OUTPUT_BLOCK) {
            nim_text text = {.data = p->text, .length = (size_t)(at - p->text)};
            NIM_TRY(cli_print(&text, error));
            at = p->text;
        }
    }
    return NIM_OK;
}

nim_status cli_list_values(const nim_values *values, nim_size last_heap, uint64_t max_value,
                           cli_listing listing, nim_error *error) {
    printer *p = calloc(1, sizeof *p);
    if (!p)
        return NIM_OUT_OF_MEMORY(error);
    prepare(p, listing, last_heap, max_value);
    nim_status status = print(p, values, last_heap, error);
    free(p);
    return status;
}
