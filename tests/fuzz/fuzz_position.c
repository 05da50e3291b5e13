/* A position that is accepted reads back the same from its own text. */
#include "fuzz.h"

FUZZ(input, string) {
    nim_error error = {0};
    nim_position position = {0}, again = {0};
    nim_text text = {0};
    if (accepted(nim_position_parse(&position, string, &error), &error)) {
        nim_position_format(&position, &text);
        require(nim_position_parse(&again, text.data, NULL) == NIM_OK);
        require(nim_position_equal(&position, &again));
    }
    nim_text_free(&text);
    nim_position_free(&position);
    nim_position_free(&again);
}
