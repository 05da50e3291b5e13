#include "cli/quotient/present.h"

#include <inttypes.h>

#include "cli/json.h"
#include "cli/output.h"

enum {
    TABLE_WIDTH = 72, /* beside the heaps' numbers */
    USUAL_COLUMNS = 10,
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
    for (nim_element x = 0; x < found.order; x++)
        if (nim_quotient_is_losing(q, x))
            names = with_element(names, q, x);
    return names;
}

/* From heap 0 to the end of the first period, or else to the last heap. */
static json_t *elements_of(const nim_quotient *q, nim_quotient_summary found) {
    json_t *names = json_array();
    nim_size end = found.complete ? found.preperiod + found.period : found.last_heap + 1;
    for (nim_size heap = 0; heap < end; heap++)
        names = with_element(names, q, nim_quotient_value(q, heap));
    return names;
}

static json_t *number_if(bool known, nim_size number) {
    return known ? json_integer((json_int_t)number) : json_null();
}

json_t *cli_quotient_in_json(const nim_rules *rules, const nim_quotient *q) {
    nim_quotient_summary found = nim_quotient_summarise(q);
    return json_pack(
        "{so sb sI sI so so sI so so so so}", "rules", cli_json_rules(rules), "complete",
        found.complete, "order", (json_int_t)found.order, "p_size", (json_int_t)found.losing_count,
        "period", number_if(found.complete, found.period), "preperiod",
        number_if(found.complete, found.preperiod), "heaps", (json_int_t)found.last_heap,
        "generators", generators_of(q, found), "relations", relations_of(q), "p_portion",
        portion_of(q, found), "elements", elements_of(q, found));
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
    cli_add_paragraph(text, nim_text_string(&line), 5);
    text->failed |= line.failed;

    nim_text_clear(&line);
    nim_text_add(&line, "P = {");
    add_list(&line, portion_of(q, found));
    nim_text_add(&line, "}");
    cli_add_paragraph(text, nim_text_string(&line), 5);
    text->failed |= line.failed;
    nim_text_free(&line);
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

static void add_table(const nim_quotient *q, nim_quotient_summary found, nim_text *text) {
    json_t *names = elements_of(q, found);
    text->failed |= !names;
    size_t count = json_array_size(names), width = 2;
    for (size_t heap = 0; heap < count; heap++)
        if (width < json_string_length(json_array_get(names, heap)))
            width = json_string_length(json_array_get(names, heap));
    size_t columns = columns_for(found.period, width + 2);

    nim_text_printf(text, "%6s", "heap");
    for (size_t column = 0; column < columns && column < count; column++)
        nim_text_printf(text, "  %*zu", (int)width, column);
    for (size_t heap = 0; heap < count; heap++) {
        if (heap % columns == 0)
            nim_text_printf(text, "\n%5zu+", heap);
        nim_text_printf(text, "  %*s", (int)width, json_string_value(json_array_get(names, heap)));
    }
    nim_text_add(text, "\n");
    json_decref(names);
}

void cli_quotient_in_words(const nim_quotient *q, nim_text *text) {
    nim_quotient_summary found = nim_quotient_summarise(q);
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
    add_monoid(q, found, text);
    nim_text_add(text, "\n");
    add_table(q, found, text);
}
