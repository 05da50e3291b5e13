/* nimsum values */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/error.h"
#include "base/span.h"
#include "cli/destinations.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/setup.h"
#include "cli/values/listing.h"
#include "cli/values/plot.h"
#include "cli/values/work.h"
#include "system/file.h"
#include "values/values.h"

static const uint64_t hunt_effort = 5000000000; /* a second or two */

static nim_status read_format(const cli_call *call, cli_listing *listing, nim_error *error) {
    static const char *const names[] = {[CLI_LIST_TABLE] = "text",
                                        [CLI_LIST_PLAIN] = "plain",
                                        [CLI_LIST_CSV] = "csv",
                                        [CLI_LIST_BFILE] = "bfile"};
    const char *name = cli_value(call, "format");
    *listing = cli_flag(call, "json") ? CLI_LIST_ITEMS : CLI_LIST_TABLE;
    if (!name)
        return NIM_OK;
    if (*listing == CLI_LIST_ITEMS)
        return NIM_REJECT(error, "give --format or --json, but not both");
    for (size_t i = 0; i < NIM_LENGTH(names); i++)
        if (nim_span_is(nim_span_of(name), names[i])) {
            *listing = (cli_listing)i;
            return NIM_OK;
        }
    return NIM_REJECT(error, "there is no format '%.60s': use text, plain, csv or bfile", name);
}

/* A name with no extension may be a device or a pipe. */
static nim_status check_plot_name(const char *path, nim_error *error) {
    const char *dot = strrchr(nim_path_name(path), '.');
    if (dot && strcasecmp(dot, ".svg") != 0)
        return NIM_REJECT(error, "a plot is drawn as SVG, so end its name in .svg");
    return NIM_OK;
}

static nim_status list(const cli_values_work *work, nim_size last_heap, bool complete,
                       cli_listing listing, nim_error *error) {
    nim_text text = {0};
    if (listing == CLI_LIST_TABLE) {
        cli_values_heading(work, &text);
        nim_text_add(&text, "\n");
    } else if (listing == CLI_LIST_ITEMS) {
        nim_text_add(&text, "{\"rules\":");
        cli_add_json(&text, cli_json_rules(work->rules), JSON_ENCODE_ANY);
        nim_text_printf(&text, ",\"complete\":%s,\"heaps\":%" PRIu64 ",\"values\":[",
                        complete ? "true" : "false", last_heap);
    }
    NIM_TRY(cli_print_and_free(&text, error));
    /* The largest value may lie past these heaps. In Lasker's Nim, one is its heap plus 1. */
    uint64_t max_value = nim_values_period(work->values).max_value;
    NIM_TRY(cli_list_values(work->values, last_heap,
                            max_value <= last_heap ? max_value : last_heap + 1, listing, error));
    nim_text_add(&text, listing == CLI_LIST_ITEMS ? "]}\n" : "");
    return cli_print_and_free(&text, error);
}

static nim_status plot(const cli_call *call, const cli_values_work *work, nim_size last_heap,
                       nim_error *error) {
    nim_text svg = {0};
    cli_plot_values(work->rules, work->values, last_heap, &svg);
    nim_status status = cli_write_destination(call, "plot", &svg, error);
    nim_text_free(&svg);
    return status;
}

static bool could_fit(const nim_values *values, nim_size last_heap) {
    return last_heap < values->limits.memory_bytes;
}

/* More heaps than the memory could hold need a period, so a game without one is refused early. */
static nim_status reach(nim_values *values, nim_size last_heap, nim_error *error) {
    uint64_t room = values->limits.memory_bytes;
    if (could_fit(values, last_heap))
        return nim_values_extend(values, last_heap, error);
    nim_status status = NIM_LIMIT;
    if (nim_values_known(values) > last_heap || nim_values_may_repeat(values, room))
        status = nim_values_hunt(values, last_heap, values->loom.effort + hunt_effort, error);
    if (status != NIM_LIMIT)
        return status;
    return NIM_FAIL(error, NIM_LIMIT,
                    "no period was found, and without one so many values need more than %" PRIu64
                    " MB; --memory-limit raises that, and 'nimsum period' looks further",
                    room >> 20);
}

static nim_status show(cli_call *call, cli_values_work *work, nim_error *error) {
    uint64_t last_heap = 0;
    cli_listing listing;
    const char *picture = cli_value(call, "plot");
    bool printed = !picture || cli_flag(call, "format") || cli_flag(call, "json");
    if (!cli_flag(call, "to"))
        return NIM_REJECT(error, "say how far to go, as in --to 100");
    NIM_TRY(cli_number(call, "to", 0, NIM_MAX_STONES, &last_heap, error));
    NIM_TRY(read_format(call, &listing, error));
    if (picture)
        NIM_TRY(check_plot_name(picture, error));
    NIM_TRY(cli_values_open(work, call, false, error));
    if (picture && work->checkpoint && nim_same_file(picture, work->checkpoint))
        return NIM_REJECT(error, "the plot would replace the checkpoint; give it another name");

    nim_status status = cli_values_run(work, reach, last_heap, error);
    nim_size known = nim_values_known(work->values);
    bool cut_short = status == NIM_LIMIT && could_fit(work->values, last_heap) && known > 0;
    if (cut_short) {
        cli_warn("%s", error->message);
        call->exit = CLI_NO_ANSWER;
        last_heap = known - 1;
    } else {
        NIM_TRY(status);
    }

    if (picture && cut_short && nim_file_has_data(picture)) {
        cli_warn("%s is left as it was", picture);
    } else if (picture) {
        NIM_TRY(plot(call, work, last_heap, error));
        if (!printed)
            cli_warn("drew heaps 0 to %" PRIu64 " in %s", last_heap, picture);
    }
    return printed ? list(work, last_heap, !cut_short, listing, error) : NIM_OK;
}

static nim_status run(cli_call *call, nim_error *error) {
    cli_values_work work = {0};
    nim_status status = show(call, &work, error);
    cli_values_close(&work);
    return status;
}

static const cli_option options[] = {
    {"to", "N", "the last heap"},
    {"format", "text|plain|csv|bfile", "how to print them (default: text)"},
    {"plot", "FILE", "draw the values as SVG; they are then printed only with --format or --json"},
    {0},
};

const cli_command cli_values_command = {
    .name = "values",
    .summary = "List or plot the nim values of heaps 0 to N",
    .details = "Nim values are those of normal play. The format plain is one value a line and "
               "nothing else; bfile is the form that the OEIS takes.",
    .example = "nimsum values --game kayles --to 99",
    .tables = {options, cli_values_options, cli_rule_options},
    .run = run,
};
