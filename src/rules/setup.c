/* From what the user asks for (a game, a take set, an ending) to rules and starting piles. */
#include <string.h>

#include "base/error.h"
#include "base/suggest.h"
#include "rules/family.h"

static nim_status find_preset(const char *game, const nim_preset **preset, nim_error *error) {
    *preset = nim_preset_at(0);
    if (!game)
        return NIM_OK;
    nim_suggestion suggestion = {.typed = nim_span_trim(nim_span_of(game))};
    for (size_t i = 0; (*preset = nim_preset_at(i)); i++) {
        if (nim_span_is(suggestion.typed, (*preset)->name))
            return NIM_OK;
        nim_suggestion_consider(&suggestion, (*preset)->name);
    }
    nim_suggestion_report(&suggestion, "game", "'nimsum games' lists them", error);
    return NIM_BAD_INPUT;
}

nim_status nim_rules_new(nim_rules **rules, const nim_setup *setup, nim_position *start,
                         nim_error *error) {
    *rules = NULL;
    const nim_preset *preset;
    NIM_TRY(find_preset(setup->game, &preset, error));

    nim_text text = {0};
    if (setup->take)
        nim_text_printf(&text, "take=%s%s", setup->take, strrchr(preset->rules, ' '));
    else
        nim_text_add(&text, preset->rules);
    nim_status status = nim_text_status(&text, error);
    if (status == NIM_OK)
        status = nim_rules_parse(rules, text.data, error);
    nim_text_free(&text);
    NIM_TRY(status);

    if (setup->ending != NIM_USUAL_ENDING)
        (*rules)->misere = setup->ending == NIM_LAST_LOSES;
    if (start && (status = nim_position_parse(start, preset->start, error)) != NIM_OK) {
        nim_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}
