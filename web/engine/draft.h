/* Drafts: the moves that a person builds by pointing at stones, before they are played.
 *
 * A draft is a nim_move that also knows which stones it marks. Where a take may come from the
 * middle of a pile, `left` counts the stones before it even if none comes after. Nothing here knows
 * any game: it tries moves, and the rules say which are legal. */
#ifndef WEB_DRAFT_H
#define WEB_DRAFT_H

#include <nimsum/rules.h>

enum {
    WEB_MAX_DRAWN = 48 /* a larger pile is shown as a number */
};

typedef struct {
    const nim_rules *rules;
    const nim_position *position;
    bool runs;  /* stones may be taken from the middle of a pile; if not, they go from its end */
    bool cuts;  /* a pile may be split without taking */
    bool takes; /* some move takes stones; if none does, a stone stands for the gap after it */
} web_board;

web_board web_board_of(const nim_rules *rules, const nim_position *position);

void web_draft_describe(const web_board *board, const nim_move *draft, nim_text *text);

/* Points at a stone, counted from 0, in a drawn pile. The draft grows to hold it if that is legal,
 * and otherwise starts afresh from it. NIM_BAD_INPUT, with the reason, if no move starts there. */
nim_status web_draft_stone(const web_board *board, size_t index, nim_size stone, nim_move *draft,
                           nim_error *error);
/* Points at the gap that has `left` stones before it. */
nim_status web_draft_gap(const web_board *board, size_t index, nim_size left, nim_move *draft,
                         nim_error *error);
/* Whether pointing at this stone would add its pile to the piles of the draft. */
bool web_draft_joins(const web_board *board, size_t index, nim_size stone, const nim_move *draft);
/* Sets one pile's part as it was typed, legal or not. A part of nothing drops the pile. */
void web_draft_type(const web_board *board, nim_part part, nim_move *draft);

/* Writes the page's `Move`: the draft's text, the stones that it marks, and its words or fault. */
void web_draft_write(const web_board *board, const char *key, const nim_move *draft,
                     nim_text *json);

#endif
