#include "cli/quotient/present.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/error.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/show.h"

enum {
    TABLE_WIDTH = 72, /* beside the heaps' numbers */
    USUAL_COLUMNS = 10,
    LABEL_DIGITS = 5, /* at the least, for the first heap of a row */
};

/* These lists are JSON arrays of names, which the words are made from too. */

static json_t *with_element(json_t *names, const nim_quotient *q, nim_element x) {
    nim_text name = {0};
    nim_quotient_format_element(q, x, &name);
    return cli_json_append(names, cli_json_text(&name));
}

static json_t *generators_of(const nim_quotient *q, nim_quotient_summary found) {
    json_t *names = json_array();
    for (size_t i = 0; i < found.generator_count; i++)
        names = with_element(names, q, nim_quotient_generator(q, i));
    return names;
}

static json_t *relations_of(const nim_quotient *q) {
    json_t *names = json_array();
    for (nim_relation relation = {0}; nim_quotient_next_relation(q, &relation);) {
        nim_text name = {0};
        nim_quotient_format_relation(q, relation, &name);
        names = cli_json_append(names, cli_json_text(&name));
    }
    return names;
}

static json_t *portion_of(const nim_quotient *q, nim_quotient_summary found) {
    json_t *names = json_array();
    for (size_t i = 0; i < found.order; i++) {
        nim_element x = nim_quotient_element(q, i);
        if (nim_quotient_is_losing(q, x))
            names = with_element(names, q, x);
    }
    return names;
}

/* The heaps' elements, from heap 0 to the end of the first period, or else to the last heap. There
 * can be a hundred million, so they are printed as they come, and each name is made only once. */
typedef struct {
    const nim_quotient *q;
    nim_quotient_summary found;
    nim_size count;
    nim_text *names; /* by element; empty unless a heap has it */
    size_t longest_name;
} heap_list;

static nim_status start_list(heap_list *list, const nim_quotient *q, nim_error *error) {
    nim_quotient_summary found = nim_quotient_summarise(q);
    nim_size count = found.complete ? found.preperiod + found.period : found.last_heap + 1;
    *list = (heap_list){q, found, count, calloc(found.order, sizeof *list->names)};
    if (!list->names)
        return NIM_OUT_OF_MEMORY(error);
    for (nim_size heap = 0; heap < count; heap++) {
        nim_element x = nim_quotient_value(q, heap);
        nim_text *name = &list->names[x];
        if (name->length > 0)
            continue;
        nim_quotient_format_element(q, x, name);
        NIM_TRY(nim_text_status(name, error));
        if (list->longest_name < name->length)
            list->longest_name = name->length;
    }
    return NIM_OK;
}

static void free_list(heap_list *list) {
    for (nim_element x = 0; list->names && x < list->found.order; x++)
        nim_text_free(&list->names[x]);
    free(list->names);
}

static const nim_text *name_of_heap(const heap_list *list, nim_size heap) {
    return &list->names[nim_quotient_value(list->q, heap)];
}

static void add_field(nim_text *text, const char *key, json_t *value) {
    nim_text_printf(text, "%s\"%s\":", text->length ? "," : "{", key);
    cli_add_json(text, value, 0);
}

static nim_status add_json(const nim_rules *rules, const heap_list *list, const char *reason,
                           nim_text *text, nim_error *error) {
    nim_quotient_summary found = list->found;
    add_field(text, "rules", cli_json_rules(rules));
    add_field(text, "complete", json_boolean(found.complete));
    add_field(text, "order", json_integer(found.order));
    add_field(text, "p_size", json_integer(found.losing_count));
    add_field(text, "period", cli_json_number_if(found.complete, found.period));
    add_field(text, "preperiod", cli_json_number_if(found.complete, found.preperiod));
    add_field(text, "heaps", json_integer((json_int_t)found.last_heap));
    add_field(text, "generators", generators_of(list->q, found));
    add_field(text, "relations", relations_of(list->q));
    add_field(text, "p_portion", portion_of(list->q, found));
    nim_text_add(text, ",\"elements\":[\"");
    for (nim_size heap = 0; heap < list->count; heap++) {
        NIM_TRY(cli_print_if_long(text, error));
        nim_text_add(text, name_of_heap(list, heap)->data); /* no name needs an escape */
        nim_text_add(text, heap + 1 < list->count ? "\",\"" : "\"]");
    }
    if (reason)
        add_field(text, "reason", json_string(reason));
    nim_text_add(text, "}\n");
    return NIM_OK;
}

/* Appends "a, b, c", and frees the names. */
static void add_list(nim_text *text, json_t *names) {
    text->failed |= !names;
    for (size_t i = 0; i < json_array_size(names); i++)
        nim_text_printf(text, "%s%s", i ? ", " : "", json_string_value(json_array_get(names, i)));
    json_decref(names);
}

static void add_monoid(const nim_quotient *q, nim_quotient_summary found, nim_text *text) {
    nim_text line = {0};
    nim_text_add(&line, "Q = <");
    add_list(&line, generators_of(q, found));
    nim_text_add(&line, " | ");
    add_list(&line, relations_of(q));
    nim_text_add(&line, ">");
    cli_pour_paragraph(text, &line, 5);

    nim_text_add(&line, "P = {");
    add_list(&line, portion_of(q, found));
    nim_text_add(&line, "}");
    cli_pour_paragraph(text, &line, 5);
}

/* A row is one period where that fits, so that the repeats stand in columns. */
static size_t columns_for(nim_size period, size_t cell_width) {
    size_t most = TABLE_WIDTH / cell_width;
    if (most == 0)
        return 1;
    if (period > 1 && period <= most)
        return (size_t)period;
    return most < USUAL_COLUMNS ? most : USUAL_COLUMNS;
}

static nim_status add_table(const heap_list *list, nim_text *text, nim_error *error) {
    size_t width = 2 + (list->longest_name < 2 ? 2 : list->longest_name);
    size_t columns = columns_for(list->found.period, width);
    int digits = snprintf(NULL, 0, "%" PRIu64, list->count - 1);
    if (digits < LABEL_DIGITS)
        digits = LABEL_DIGITS;

    nim_text_printf(text, "%*s", digits + 1, "heap");
    for (size_t column = 0; column < columns && column < list->count; column++)
        nim_text_printf(text, "%*zu", (int)width, column);
    for (nim_size heap = 0; heap < list->count; heap++) {
        NIM_TRY(cli_print_if_long(text, error));
        if (heap % columns == 0)
            nim_text_printf(text, "\n%*" PRIu64 "+", digits, heap);
        const nim_text *name = name_of_heap(list, heap);
        for (size_t length = name->length; length < width; length++)
            nim_text_add_bytes(text, " ", 1);
        nim_text_add_bytes(text, name->data, name->length);
    }
    nim_text_add(text, "\n");
    return NIM_OK;
}

static nim_status add_words(const nim_rules *rules, const heap_list *list, nim_text *text,
                            nim_error *error) {
    nim_quotient_summary found = list->found;
    cli_show_rules(rules, text);
    nim_text_add(text, "\n");
    if (found.complete)
        nim_text_add(text, "Quotient: whole, for heaps of every size\n");
    else
        nim_text_printf(text, "Quotient: partial, for heaps up to %" PRIu64 "\n", found.last_heap);
    nim_text_printf(text, "Order: %" PRIu32 ", with %" PRIu32 " in the P-portion\n", found.order,
                    found.losing_count);
    if (found.complete)
        nim_text_printf(text,
                        "Period: %" PRIu64 " from heap %" PRIu64
                        " on, proved by heaps 0 to %" PRIu64 "\n\n",
                        found.period, found.preperiod, found.last_heap);
    else
        nim_text_add(text, "Period: none proved\n\n");
    add_monoid(list->q, found, text);
    nim_text_add(text, "\n");
    return add_table(list, text, error);
}

nim_status cli_print_quotient(const nim_rules *rules, const nim_quotient *q, bool as_json,
                              const char *reason, nim_error *error) {
    heap_list list;
    nim_text text = {0};
    nim_status status = start_list(&list, q, error);
    if (status == NIM_OK)
        status = as_json ? add_json(rules, &list, reason, &text, error)
                         : add_words(rules, &list, &text, error);
    if (status == NIM_OK)
        status = cli_print(&text, error);
    nim_text_free(&text);
    free_list(&list);
    return status;
}
