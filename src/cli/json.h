/* The library's objects as JSON. Like Jansson's own constructors, these give NULL without memory.
 */
#ifndef NIM_CLI_JSON_H
#define NIM_CLI_JSON_H

#include <jansson.h>

#include <nimsum/nimsum.h>

/* null unless it is known, and Jansson can hold it. */
json_t *cli_json_number_if(bool known, uint64_t number);
json_t *cli_json_rules(const nim_rules *rules);
json_t *cli_json_position(const nim_position *position);
/* null for "no move". */
json_t *cli_json_move(const nim_move *move);
json_t *cli_json_moves(const nim_move_list *moves);
json_t *cli_json_explanation(const nim_explanation *explanation);

/* The text as a string. It frees the text. */
json_t *cli_json_text(nim_text *text);
/* Returns the array with the item added; if either is NULL, it frees the other and gives NULL. */
json_t *cli_json_append(json_t *array, json_t *item);

#endif
