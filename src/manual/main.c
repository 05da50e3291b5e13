#include <stdio.h>

#include "base/array.h"
#include "manual/manual.h"
#include "system/file.h"

int main(int argc, char **argv) {
    static void (*const writers[])(nim_text *) = {manual_add_man_page, manual_add_bash,
                                                  manual_add_zsh, manual_add_fish};
    nim_error error = {"usage: nimsum_manual MAN_PAGE BASH ZSH FISH"};
    nim_status status = argc == 1 + NIM_LENGTH(writers) ? NIM_OK : NIM_BAD_INPUT;
    for (size_t i = 0; status == NIM_OK && i < NIM_LENGTH(writers); i++) {
        nim_text text = {0};
        writers[i](&text);
        status = nim_write_text(argv[i + 1], &text, &error);
        nim_text_free(&text);
    }
    if (status != NIM_OK)
        fprintf(stderr, "%s\n", error.message);
    return status != NIM_OK;
}
