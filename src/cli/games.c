/* nimsum games */
#include "base/error.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"

static nim_status print_game(const nim_preset *preset, const nim_rules *rules,
                             const nim_position *start, bool json, nim_error *error) {
    nim_text words = {0}, text = {0};
    nim_rules_describe(rules, &words);
    if (json)
        return cli_print_json(json_pack("{s:s, s:o, s:o, s:o}", "name", preset->name, "rules",
                                        cli_json_rules(rules), "start", cli_json_position(start),
                                        "description", cli_json_text(&words)),
                              error);
    nim_text_printf(&words, " Piles: %s.", preset->start);
    nim_text_printf(&text, "%-15s", preset->name);
    cli_add_paragraph(&text, nim_text_string(&words), 15);
    text.failed |= words.failed;
    nim_text_free(&words);
    return cli_print_and_free(&text, error);
}

static nim_status run(cli_call *call, nim_error *error) {
    bool json = cli_flag(call, "json");
    const nim_preset *preset;
    for (size_t i = 0; (preset = nim_preset_at(i)); i++) {
        nim_rules *rules;
        nim_position start = {0};
        nim_status status =
            nim_rules_new(&rules, &(nim_setup){.game = preset->name}, &start, error);
        if (status == NIM_OK)
            status = print_game(preset, rules, &start, json, error);
        nim_position_free(&start);
        nim_rules_free(rules);
        NIM_TRY(status);
    }
    nim_text text = {0};
    if (!json)
        nim_text_add(&text, "\nChoose one with --game NAME. Change its moves with --take, its "
                            "ending with\n--misere or --normal, and its piles by giving others.\n");
    return cli_print_and_free(&text, error);
}

const cli_command cli_games_command = {
    .name = "games",
    .summary = "List the games",
    .tables = {cli_rule_options},
    .run = run,
};
