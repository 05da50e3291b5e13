/* Sharing a pass over many elements among threads. */
#ifndef NIM_MISERE_SHARE_H
#define NIM_MISERE_SHARE_H

#include "misere/budget.h"

/* Does the elements from `first`, a multiple of 64, up to `end`. It may not use the budget. */
typedef void nim_pass(void *context, uint32_t first, uint32_t end);

/* Covers the elements below `count`, at so many steps each, and pays for them. A pass that is too
 * short to repay starting a thread runs on this one. */
bool nim_share(nim_budget *budget, uint32_t count, uint32_t steps_each, nim_pass *pass,
               void *context);

#endif
