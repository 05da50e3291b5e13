#include <signal.h>

#include "cli/command.h"
#include "cli/output.h"
#include "cli/progress.h"

static nim_status run(cli_call *call, nim_error *error) {
    nim_text text = {0};
    if (cli_flag(call, "help"))
        cli_add_help(call->command, &text);
    else if (cli_flag(call, "version"))
        nim_text_add(&text, "nimsum " NIM_VERSION "\n");
    else
        return call->command->run(call, error);
    return cli_print_and_free(&text, error);
}

static cli_exit exit_for(nim_status status) {
    if (status == NIM_LIMIT || status == NIM_NO_MEMORY)
        return CLI_NO_ANSWER;
    return status == NIM_CANCELLED ? CLI_INTERRUPTED : CLI_BAD_INPUT;
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a write past the file size limit then fails like any other */

    cli_call call;
    nim_error error;
    nim_status status = cli_parse(&call, argc, argv, &error);
    if (status == NIM_OK)
        status = run(&call, &error);
    cli_clear_progress();
    if (status == NIM_OK)
        status = cli_flush(&error);
    if (status == NIM_OK)
        return (int)call.exit;
    cli_warn("%s", error.message);
    return (int)exit_for(status);
}
