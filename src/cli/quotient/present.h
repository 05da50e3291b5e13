/* A misère quotient, in the notation of the literature or as JSON. */
#ifndef NIM_CLI_QUOTIENT_PRESENT_H
#define NIM_CLI_QUOTIENT_PRESENT_H

#include <jansson.h>

#include <nimsum/nimsum.h>

void cli_quotient_in_words(const nim_quotient *quotient, nim_text *text);
json_t *cli_quotient_in_json(const nim_rules *rules, const nim_quotient *quotient);

#endif
