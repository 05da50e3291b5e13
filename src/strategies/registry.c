/* Every built-in strategy, and how a text such as "mcts:playouts=500" becomes a player. */
#include <inttypes.h>

#include "base/array.h"
#include "base/error.h"
#include "base/suggest.h"
#include "strategies/builtin.h"

static const nim_strategy *const strategies[] = {
    &nim_perfect_strategy, &nim_random_strategy,     &nim_greedy_strategy, &nim_take_one_strategy,
    &nim_easy_strategy,    &nim_medium_strategy,     &nim_hard_strategy,   &nim_minimax_strategy,
    &nim_mcts_strategy,    &nim_q_learning_strategy, &nim_human_strategy,
};

#define SEE_THE_LIST "'nimsum strategies' lists them"

const nim_strategy *nim_strategy_at(size_t index) {
    return index < NIM_LENGTH(strategies) ? strategies[index] : NULL;
}

const nim_strategy *nim_strategy_find(const char *spec) {
    nim_span rest = nim_span_of(spec), name = nim_span_trim(nim_span_cut(&rest, ":"));
    for (size_t i = 0; i < NIM_LENGTH(strategies); i++)
        if (nim_span_is(name, strategies[i]->name))
            return strategies[i];
    return NULL;
}

static nim_status reject_strategy(nim_span name, nim_error *error) {
    nim_suggestion suggestion = {.typed = name};
    const nim_strategy *known;
    for (size_t i = 0; (known = nim_strategy_at(i)); i++)
        nim_suggestion_consider(&suggestion, known->name);
    nim_suggestion_report(&suggestion, "strategy", SEE_THE_LIST, error);
    return NIM_BAD_INPUT;
}

static nim_status read_option(const nim_strategy *strategy, nim_span setting, uint64_t *values,
                              nim_error *error) {
    nim_suggestion suggestion = {.typed = nim_span_trim(nim_span_cut(&setting, "="))};
    for (size_t i = 0; i < NIM_MAX_OPTIONS && strategy->options[i].name; i++) {
        const nim_option *option = &strategy->options[i];
        nim_suggestion_consider(&suggestion, option->name);
        if (!nim_span_is(suggestion.typed, option->name))
            continue;
        setting = nim_span_trim(setting);
        NIM_TRY(nim_span_number(setting, option->name, option->most, &values[i], error));
        if (values[i] < option->least)
            return NIM_REJECT(error, "%s is at least %" PRIu64, option->name, option->least);
        return NIM_OK;
    }
    nim_suggestion_report(&suggestion, "option", SEE_THE_LIST, error);
    return NIM_BAD_INPUT;
}

nim_status nim_player_new(nim_player **player, const char *spec, nim_error *error) {
    *player = NULL;
    nim_span settings = nim_span_of(spec), name = nim_span_cut(&settings, ":");
    const nim_strategy *strategy = nim_strategy_find(spec);
    if (!strategy)
        return reject_strategy(name, error);

    uint64_t values[NIM_MAX_OPTIONS];
    for (size_t i = 0; i < NIM_MAX_OPTIONS; i++)
        values[i] = strategy->options[i].initial;
    while (!nim_span_empty(settings)) {
        if (read_option(strategy, nim_span_cut(&settings, ",:"), values, error) != NIM_OK) {
            nim_error_prefix(error, "%s: ", strategy->name);
            return NIM_BAD_INPUT;
        }
    }
    void *state = NULL;
    if (strategy->create)
        NIM_TRY(strategy->create(&state, values, error));
    return nim_player_adopt(player, spec, strategy, state, error);
}
