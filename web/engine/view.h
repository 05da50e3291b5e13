/* What the page draws without thinking. page/protocol.ts gives the shape of each reply. */
#ifndef WEB_VIEW_H
#define WEB_VIEW_H

#include "state.h"

/* `Catalog`: the library's games and strategies. */
nim_status web_write_catalog(nim_text *json, nim_error *error);
/* `View`: a state, with its link. */
nim_status web_write_view(const web_state *state, nim_text *json, nim_error *error);

#endif
