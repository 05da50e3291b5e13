/* Guessing which elements are losing. */
#ifndef NIM_MISERE_LABEL_H
#define NIM_MISERE_LABEL_H

#include "misere/candidate.h"

/* Takes the elements in the order of their representatives, and calls one losing when its
 * representative has a move, but none to an element that is. Those before `first`, which is a
 * representative, have their labels already. */
bool nim_label(const nim_rules *rules, nim_candidate *c, const nim_heaps *first);

#endif
