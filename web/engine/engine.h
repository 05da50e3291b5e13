/* The page's one way into the library.
 *
 * A request is a command, a link and the command's arguments, with tabs between. The link holds
 * the whole state, so any instance of the engine can answer any request, and a worker that thinks
 * too long is simply thrown away. The reply is a JSON object: `Commands` in page/protocol.ts lists
 * them, and a refusal is {"error": "..."}. */
#ifndef WEB_ENGINE_H
#define WEB_ENGINE_H

/* Cuts `request` up in place. The reply lasts until the next call. */
const char *web_call(char *request);

#endif
