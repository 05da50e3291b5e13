/* A misère quotient, in the notation of the literature or as JSON. */
#ifndef NIM_CLI_QUOTIENT_PRESENT_H
#define NIM_CLI_QUOTIENT_PRESENT_H

#include <nimsum/nimsum.h>

/* `reason` says what stopped the work early, or is NULL. Only JSON shows it. */
nim_status cli_print_quotient(const nim_rules *rules, const nim_quotient *q, bool as_json,
                              const char *reason, nim_error *error);

#endif
