/* Writing CSV (RFC 4180) for a spreadsheet. */
#ifndef NIM_CLI_CSV_H
#define NIM_CLI_CSV_H

#include <nimsum/base.h>

/* Each of these appends one cell, after a comma unless it begins a row. */

/* As cli_add_plain, and a cell that a spreadsheet would run as a formula gets a leading '. */
void cli_csv_text(nim_text *csv, const char *cell);
/* A number of our own, as printf writes it. */
void cli_csv_number(nim_text *csv, const char *format, ...) NIM_PRINTF(2);
void cli_csv_end_row(nim_text *csv);

#endif
