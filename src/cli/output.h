/* Results go to standard output, and everything else to standard error. */
#ifndef NIM_CLI_OUTPUT_H
#define NIM_CLI_OUTPUT_H

#include <jansson.h>

#include <nimsum/base.h>

enum {
    CLI_PAGE_WIDTH = 79,
    CLI_OUTPUT_BLOCK = 1 << 16, /* bytes */
};

/* Writes the text and empties it. A failed write is NIM_SYSTEM. */
nim_status cli_print(nim_text *text, nim_error *error);
/* The same, but only once there is enough to be worth a write. */
nim_status cli_print_if_long(nim_text *text, nim_error *error);
nim_status cli_print_and_free(nim_text *text, nim_error *error);
/* Writes one line and frees the object. NULL, as Jansson gives without memory, is an error. */
nim_status cli_print_json(json_t *object, nim_error *error);
nim_status cli_flush(nim_error *error);

/* "nimsum: ...", on standard error. */
void cli_warn(const char *format, ...) NIM_PRINTF(1);

/* Appends JSON and frees it. `flags` are Jansson's. */
void cli_add_json(nim_text *text, json_t *value, size_t flags);
/* Appends text that came from a user or a bot. Control characters and bytes that are not UTF-8
 * become '?', so it cannot steer a terminal, and JSON accepts it. */
void cli_add_plain(nim_text *text, const char *string);
/* Such text as one word of a command, for the user to paste into a shell. */
void cli_add_argument(nim_text *text, const char *string);
/* Such text as a JSON string. */
json_t *cli_json_plain(const char *string);
/* Goes on from the end of `text`, breaking lines between words, and ends the last line. */
void cli_add_paragraph(nim_text *text, const char *words, size_t indent);
/* The same for a text, which it frees. */
void cli_pour_paragraph(nim_text *text, nim_text *words, size_t indent);

typedef enum {
    CLI_PLAIN,
    CLI_BOLD,
    CLI_FAINT,
    CLI_GOOD,
    CLI_BAD,
    CLI_STONE,
} cli_style;

/* Whether standard output is a terminal that can do more than print lines. */
bool cli_has_terminal(void);
/* The escape sequence for a style; empty without a terminal, or with NO_COLOR. */
const char *cli_in(cli_style style);

#endif
