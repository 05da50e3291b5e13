/* Each line of a batch is a position, nothing, or an error with a message. */
#include "fuzz.h"
#include "rules/sheet.h"

static void read_sheet(nim_span input, nim_columns columns) {
    nim_sheet sheet = {.columns = columns};
    nim_position position = {0};
    nim_error error = {0};
    while (!nim_span_empty(input)) {
        if (!accepted(nim_sheet_read(&sheet, nim_span_cut(&input, "\n"), &position, &error),
                      &error))
            require(position.count == 0);
        for (size_t i = 0; i < position.count; i++)
            require(position.piles[i] <= NIM_MAX_STONES);
    }
    accepted(nim_sheet_finish(&sheet, &error), &error);
    nim_position_free(&position);
    nim_sheet_free(&sheet);
}

FUZZ(input, string) {
    read_sheet(input, (nim_columns){0});
    read_sheet(input, (nim_columns){2, 3});
}
