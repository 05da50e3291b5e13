/* Making a candidate as small as its claims allow. */
#ifndef NIM_MISERE_REDUCE_H
#define NIM_MISERE_REDUCE_H

#include "misere/candidate.h"

/* Merges the elements that no context tells apart. This changes no claim. */
bool nim_reduce(const nim_candidate *c, nim_candidate *reduced);

#endif
