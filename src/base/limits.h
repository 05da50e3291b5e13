/* Keeping long work within its nim_limits. */
#ifndef NIM_BASE_LIMITS_H
#define NIM_BASE_LIMITS_H

#include <nimsum/base.h>

/* Seconds since some fixed moment. */
double nim_clock(void);

/* Tells the callback, if there is one. NIM_CANCELLED if it says to stop. */
nim_status nim_report(const nim_progress *progress, const char *work, uint64_t done, uint64_t total,
                      nim_error *error);

#endif
