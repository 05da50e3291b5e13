/* From what the user asks for (a game, a take set, an ending) to rules and starting piles. */
#include "base/error.h"
#include "base/suggest.h"
#include "rules/family.h"

static nim_status find_preset(nim_span name, const nim_preset **preset, nim_error *error) {
    nim_suggestion suggestion = {.typed = name};
    for (size_t i = 0; (*preset = nim_preset_at(i)); i++) {
        if (nim_span_is(name, (*preset)->name))
            return NIM_OK;
        nim_suggestion_consider(&suggestion, (*preset)->name);
    }
    nim_suggestion_report(&suggestion, "game", "'nimsum games' lists them", error);
    return NIM_BAD_INPUT;
}

/* Appends the text of the game's rules, and points at that of its piles. */
static nim_status look_up(const char *game, nim_text *rules, const char **start, nim_error *error) {
    nim_span name = nim_span_trim(nim_span_of(game));
    if (!nim_span_empty(name) && (*name.start == '.' || nim_is_digit(*name.start))) {
        nim_text_printf(rules, "octal=%s last=wins", game);
        *start = "5 8 11";
        return NIM_OK;
    }
    const nim_preset *preset;
    NIM_TRY(find_preset(name, &preset, error));
    nim_text_add(rules, preset->rules);
    *start = preset->start;
    return NIM_OK;
}

/* Replaces the take set, and keeps the ending. */
static nim_status change_takes(nim_text *rules, const char *game, const char *take,
                               nim_error *error) {
    NIM_TRY(nim_text_status(rules, error));
    nim_span rest = nim_span_of(rules->data);
    if (!nim_span_skip(&rest, "take="))
        return NIM_REJECT(error,
                          "the game '%.60s' has moves of its own, which --take cannot change; "
                          "leave out --take or --game",
                          game);
    nim_span_word(&rest);
    bool misere = nim_span_is(rest, "last=loses");
    nim_text_clear(rules);
    nim_text_printf(rules, "take=%s last=%s", take, misere ? "loses" : "wins");
    return NIM_OK;
}

nim_status nim_rules_new(nim_rules **rules, const nim_setup *setup, nim_position *start,
                         nim_error *error) {
    *rules = NULL;
    const char *game = setup->game ? setup->game : nim_preset_at(0)->name, *piles = NULL;
    nim_text text = {0};
    nim_status status = look_up(game, &text, &piles, error);
    if (status == NIM_OK && setup->take)
        status = change_takes(&text, game, setup->take, error);
    if (status == NIM_OK)
        status = nim_text_status(&text, error);
    if (status == NIM_OK)
        status = nim_rules_parse(rules, text.data, error);
    nim_text_free(&text);
    NIM_TRY(status);

    if (setup->ending != NIM_USUAL_ENDING)
        (*rules)->misere = setup->ending == NIM_LAST_LOSES;
    if (start && (status = nim_position_parse(start, piles, error)) != NIM_OK) {
        nim_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}
