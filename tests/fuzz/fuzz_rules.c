/* Rules that are accepted have one canonical text, and their first moves are legal. */
#include "fuzz.h"

static void check(nim_rules *rules, const nim_position *start) {
    nim_text text = {0};
    nim_rules *again;
    nim_rules_format(rules, &text);
    require(nim_rules_parse(&again, text.data, NULL) == NIM_OK && nim_rules_equal(rules, again));
    nim_rules_describe(rules, &text);
    nim_move move = {0};
    for (int i = 0; start && i < 20 && nim_rules_next_move(rules, start, &move); i++)
        require(nim_rules_check_move(rules, start, &move, NULL) == NIM_OK);
    nim_text_free(&text);
    nim_rules_free(again);
    nim_rules_free(rules);
}

FUZZ(input, string) {
    nim_error error = {0};
    nim_rules *rules;
    nim_position start = {0};
    if (accepted(nim_rules_parse(&rules, string, &error), &error))
        check(rules, NULL);
    if (accepted(nim_rules_new(&rules, &(nim_setup){.game = string}, &start, &error), &error))
        check(rules, &start);
    if (accepted(nim_rules_new(&rules, &(nim_setup){.take = string}, &start, &error), &error))
        check(rules, &start);
    nim_position_free(&start);
}
