/* In every named game, a move that is accepted can be made and taken back. */
#include "fuzz.h"

static void try_move(const nim_rules *rules, const nim_position *start, const char *string) {
    nim_error error = {0};
    nim_move move, again;
    if (!accepted(nim_rules_read_move(rules, start, string, &move, &error), &error))
        return;
    nim_text text = {0};
    nim_move_format(&move, &text);
    require(nim_move_parse(&again, text.data, NULL) == NIM_OK && nim_move_equal(&move, &again));
    nim_position position = {0};
    require(nim_position_assign(&position, start, NULL) == NIM_OK);
    require(nim_rules_apply(rules, &position, &move, NULL) == NIM_OK);
    require(nim_rules_check_position(rules, &position, NULL) == NIM_OK);
    require(!nim_position_equal(&position, start));
    nim_rules_revert(rules, &position, &move);
    require(nim_position_equal(&position, start));
    nim_position_free(&position);
    nim_text_free(&text);
}

FUZZ(input, string) {
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        nim_rules *rules;
        nim_position start = {0};
        require(nim_rules_new(&rules, &(nim_setup){.game = preset->name}, &start, NULL) == NIM_OK);
        try_move(rules, &start, string);
        nim_position_free(&start);
        nim_rules_free(rules);
    }
}
