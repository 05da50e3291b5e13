/* From what the user asks for (a game, a take set, an ending) to rules and starting piles. */
#include "base/error.h"
#include "base/suggest.h"
#include "rules/family.h"

/* Appends the text of the game's rules, and points at that of its piles, if it has its own. */
static nim_status look_up(const char *game, nim_text *rules, const char **piles, nim_error *error) {
    nim_span name = nim_span_trim(nim_span_of(game));
    nim_suggestion suggestion = {.typed = name};
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        if (nim_span_is(name, preset->name)) {
            nim_text_add(rules, preset->rules);
            *piles = preset->start;
            return NIM_OK;
        }
        nim_suggestion_consider(&suggestion, preset->name);
    }
    if (*name.start == '.' || nim_is_digit(*name.start)) {
        nim_text_printf(rules, "octal=%s last=wins", name.start);
    } else if (nim_span_skip(&name, "moore:")) {
        nim_text_printf(rules, "moore=%s last=wins", name.start);
    } else {
        nim_suggestion_report(&suggestion, "game", "'nimsum games' lists them", error);
        return NIM_BAD_INPUT;
    }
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

/* A game that was not asked for by name starts like its namesake, if it has one: 0.77 like Kayles.
 * If not, it gets enough piles that no move takes from them all. */
static nim_status make_start(const nim_rules *rules, const char *piles, nim_position *start,
                             nim_error *error) {
    const nim_preset *preset;
    for (size_t i = 0; !piles && (preset = nim_preset_at(i)); i++) {
        nim_rules *named;
        NIM_TRY(nim_rules_parse(&named, preset->rules, error));
        named->misere = rules->misere;
        if (nim_rules_equal(named, rules))
            piles = preset->start;
        nim_rules_free(named);
    }
    if (piles || rules->traits.max_parts == 1)
        return nim_position_parse(start, piles ? piles : "5 8 11", error);
    start->count = 0;
    for (size_t i = 0; i < rules->traits.max_parts + 2; i++)
        NIM_TRY(nim_position_add(start, 1 + i % 5, error));
    return NIM_OK;
}

nim_status nim_rules_new(nim_rules **rules, const nim_setup *setup, nim_position *start,
                         nim_error *error) {
    *rules = NULL;
    static const nim_setup classroom = {0};
    setup = setup ? setup : &classroom;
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
    if (start && (status = make_start(*rules, piles, start, error)) != NIM_OK) {
        nim_rules_free(*rules);
        *rules = NULL;
    }
    return status;
}
