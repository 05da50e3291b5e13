/* Positions and moves, and their text forms. */
#ifndef NIMSUM_POSITION_H
#define NIMSUM_POSITION_H

#include <nimsum/base.h>

NIM_BEGIN_API

enum {
    NIM_MAX_PILES = 1000000, /* in a position that is read from text */
    NIM_MAX_PARTS = 16,      /* piles that one move touches */
};

/* Pile sizes, in order. An emptied pile stays, as 0. */
typedef struct {
    nim_size *piles;
    size_t count, capacity;
} nim_position;

/* On failure these two leave the position as it was. */
nim_status nim_position_add(nim_position *position, nim_size pile, nim_error *error);
nim_status nim_position_assign(nim_position *target, const nim_position *source, nim_error *error);
bool nim_position_equal(const nim_position *a, const nim_position *b);
/* Its size; 0 if there is none. */
nim_size nim_largest_pile(const nim_position *position);
/* Reads "3 5 7", "3,5,7", "3;5;7", "(3, 5, 7)" or "[3,5,7]". */
nim_status nim_position_parse(nim_position *position, const char *text, nim_error *error);
/* Appends "3 5 7". */
void nim_position_format(const nim_position *position, nim_text *text);
void nim_position_free(nim_position *position);

/* What a move does to one pile. */
typedef struct {
    size_t index;  /* into `piles`, so from 0; every text form calls it pile index + 1 */
    nim_size take; /* stones taken */
    nim_size left; /* 0 for no split; else this many stay and the rest form a pile just after */
} nim_part;

/* One part in most games; several, in pile order, in some. A count of 0 means "no move". */
typedef struct {
    size_t count;
    nim_part parts[NIM_MAX_PARTS];
} nim_move;

/* Makes `move` the usual kind: one part. */
void nim_move_set(nim_move *move, size_t index, nim_size take, nim_size left);
bool nim_move_equal(const nim_move *a, const nim_move *b);
/* Reads "PILE TAKE", "PILE TAKE LEFT" or "1 2, 2 2", without asking whether it is legal. */
nim_status nim_move_parse(nim_move *move, const char *text, nim_error *error);
void nim_move_format(const nim_move *move, nim_text *text);

/* Moves, packed. Lower `count` to drop moves from the end. */
typedef struct {
    size_t count;
    size_t *ends; /* move i is the parts from ends[i - 1] up to ends[i] */
    nim_part *parts;
    size_t ends_capacity, parts_capacity;
} nim_move_list;

nim_status nim_move_list_add(nim_move_list *list, const nim_move *move, nim_error *error);
void nim_move_list_get(const nim_move_list *list, size_t index, nim_move *move);
void nim_move_list_free(nim_move_list *list);

NIM_END_API

#endif
