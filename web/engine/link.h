/* A state as the part of an address after its '#'. docs/browser.md gives the format. */
#ifndef WEB_LINK_H
#define WEB_LINK_H

#include "state.h"

enum {
    WEB_MAX_LINK = 2000000 /* bytes; Chromium opens no longer address */
};

/* Reads any `length` bytes. `seed` serves if the link names none. On failure `state` is {0}. */
nim_status web_link_parse(web_state *state, const char *text, size_t length, uint64_t seed,
                          nim_error *error);
/* Appends the link, the moves that can be redone included. */
void web_link_format(const web_state *state, nim_text *text);

#endif
