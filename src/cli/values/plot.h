/* A picture of a sequence of nim values. */
#ifndef NIM_CLI_VALUES_PLOT_H
#define NIM_CLI_VALUES_PLOT_H

#include <nimsum/values.h>

#define CLI_PLOT_OPENING "<svg xmlns='http://www.w3.org/2000/svg' class='nimsum' "

/* Appends an SVG of heaps 0 to `last_heap`, which must be known. Its size has a bound that does not
 * depend on how many there are. */
void cli_plot_values(const nim_rules *rules, const nim_values *values, nim_size last_heap,
                     nim_text *svg);

#endif
