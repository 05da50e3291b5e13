#include "cli/play/prompt.h"

#include <stdio.h>
#include <unistd.h>

#include "base/error.h"
#include "cli/output.h"
#include "cli/progress.h"

static char *current_question(EditLine *editor) {
    cli_prompt *prompt;
    el_get(editor, EL_CLIENTDATA, &prompt);
    return prompt->question;
}

static nim_status open_editor(cli_prompt *prompt, nim_error *error) {
    prompt->editor = el_init("nimsum", stdin, stdout, stderr);
    prompt->history = history_init();
    if (!prompt->editor || !prompt->history)
        return NIM_OUT_OF_MEMORY(error);
    HistEvent event;
    history(prompt->history, &event, H_SETSIZE, 200);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, current_question);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    el_set(prompt->editor, EL_SIGNAL, 1); /* it puts the terminal right before a signal acts */
    return NIM_OK;
}

static void ask_with_editor(cli_prompt *prompt, nim_span *answer) {
    int length;
    const char *line = el_gets(prompt->editor, &length);
    *answer = line && length > 0 ? nim_span_trim(nim_span_of(line)) : (nim_span){0};
    HistEvent event;
    if (!nim_span_empty(*answer))
        history(prompt->history, &event, H_ENTER, line);
}

static nim_status ask_plainly(cli_prompt *prompt, nim_span *answer, nim_error *error) {
    if (!prompt->silent)
        fputs(prompt->question, stdout);
    NIM_TRY(cli_flush(error));
    NIM_TRY(nim_lines_next(&prompt->lines, answer, error));
    if (!answer->start)
        return NIM_OK;
    nim_span_skip(answer, "\xEF\xBB\xBF");
    *answer = nim_span_trim(*answer);
    /* A terminal has shown the line already. For a pipe, make the output read the same way. */
    if (!prompt->silent && !isatty(STDIN_FILENO)) {
        nim_error typed;
        nim_error_set(&typed, "%.*s", NIM_QUOTE(*answer));
        puts(typed.message);
    }
    return NIM_OK;
}

nim_status cli_ask(cli_prompt *prompt, char *question, nim_span *answer, nim_error *error) {
    if (!prompt->open) {
        prompt->open = true;
        bool editing = !prompt->silent && isatty(STDIN_FILENO) && cli_has_terminal();
        NIM_TRY(editing ? open_editor(prompt, error) : nim_lines_open(&prompt->lines, "-", error));
    }
    prompt->question = question;
    *answer = (nim_span){0};
    nim_status status = cli_flush(error);
    if (status == NIM_OK && !cli_interrupted()) {
        if (prompt->editor)
            ask_with_editor(prompt, answer);
        else
            status = ask_plainly(prompt, answer, error);
    }
    if (!answer->start && !prompt->silent)
        puts("");
    return cli_interrupted() ? NIM_FAIL(error, NIM_CANCELLED, "interrupted") : status;
}

void cli_prompt_close(cli_prompt *prompt) {
    if (prompt->editor)
        el_end(prompt->editor);
    if (prompt->history)
        history_end(prompt->history);
    nim_lines_close(&prompt->lines);
}
