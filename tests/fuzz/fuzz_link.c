/* A link that is accepted is written and read back unchanged, and the page can draw it. */
#include "fuzz.h"

#include "engine/link.h"
#include "engine/view.h"

FUZZ(input, string) {
    nim_error error = {0};
    web_state state, again;
    if (!accepted(web_link_parse(&state, input.start, nim_span_length(input), 1, &error), &error))
        return;
    nim_text first = {0}, second = {0}, json = {0};
    web_link_format(&state, &first);
    require(web_link_parse(&again, first.data, first.length, 2, NULL) == NIM_OK);
    web_link_format(&again, &second);
    require(strcmp(first.data, second.data) == 0);
    require(nim_position_equal(nim_game_position(state.game), nim_game_position(again.game)));
    require(web_write_view(&state, &json, NULL) == NIM_OK);
    nim_text_free(&first);
    nim_text_free(&second);
    nim_text_free(&json);
    web_state_free(&again);
    web_state_free(&state);
}
