/* A checkpoint is refused with a reason, or else the work can go on from it. The input is also
 * tried with a right checksum after it, which chance would never find. */
#include "fuzz.h"
#include "values/checksum.h"

static void load(const nim_rules *rules, const char *bytes, size_t length) {
    nim_limits limits = small_limits();
    nim_error error = {0};
    nim_values *values;
    require(nim_values_new(&values, rules, &limits, NULL) == NIM_OK);
    if (accepted(nim_values_load(values, bytes, length, &error), &error)) {
        require(nim_values_find_period(values, 500, NULL) == NIM_OK);
        require(nim_values_at(values, 500) <= nim_values_period(values).max_value);
    } else {
        require(nim_values_known(values) == 0);
    }
    nim_values_free(values);
}

FUZZ(input, string) {
    nim_rules *rules;
    const char *moves = strstr(string, "take") ? "take=2,5-20 last=wins" : "octal=0.6 last=wins";
    require(nim_rules_parse(&rules, moves, NULL) == NIM_OK);
    load(rules, input.start, nim_span_length(input));

    nim_text sealed = {0};
    uint64_t sum = nim_checksum(input.start, nim_span_length(input));
    nim_text_add_bytes(&sealed, input.start, nim_span_length(input));
    nim_text_add_bytes(&sealed, (const char *)&sum, sizeof sum);
    load(rules, sealed.data, sealed.length);
    nim_text_free(&sealed);
    nim_rules_free(rules);
}
