/* Rules: which moves are legal, and who wins when none is left.
 *
 * A pile can hold 10^18 stones, so nothing here lists every move: iterate, test and sample. */
#ifndef NIMSUM_RULES_H
#define NIMSUM_RULES_H

#include <nimsum/position.h>

NIM_BEGIN_API

typedef struct nim_rules nim_rules;

/* A game that has a name. */
typedef struct {
    const char *name;  /* "classroom" */
    const char *rules; /* "take=1-3 last=loses" */
    const char *start; /* "3 5 7" */
} nim_preset;

/* The named games in turn, then NULL. */
const nim_preset *nim_preset_at(size_t index);

typedef enum {
    NIM_USUAL_ENDING, /* whichever the game has */
    NIM_LAST_WINS,    /* normal play */
    NIM_LAST_LOSES,   /* misère play */
} nim_ending;

/* What --game, --take, --normal and --misere say. {0}, or NULL, is the classroom game. */
typedef struct {
    const char *game, *take;
    nim_ending ending;
} nim_setup;

/* Makes the rules and, unless `start` is NULL, puts the game's starting piles there. */
nim_status nim_rules_new(nim_rules **rules, const nim_setup *setup, nim_position *start,
                         nim_error *error);
/* Reads the canonical text, such as "take=1-3 last=loses". For a name, use nim_rules_new. */
nim_status nim_rules_parse(nim_rules **rules, const char *text, nim_error *error);
nim_status nim_rules_clone(nim_rules **copy, const nim_rules *rules, nim_error *error);
void nim_rules_free(nim_rules *rules);

bool nim_rules_equal(const nim_rules *a, const nim_rules *b);
bool nim_rules_misere(const nim_rules *rules);
/* Appends the canonical text. */
void nim_rules_format(const nim_rules *rules, nim_text *text);
/* Appends the rules in plain words. */
void nim_rules_describe(const nim_rules *rules, nim_text *text);

/* The shape of a game's moves, for whoever draws or asks for them. */
typedef struct {
    size_t max_parts; /* the most piles that one move touches */
    bool splits;      /* a move may split a pile in two */
    bool descends;    /* stones go to the pile before, as on a staircase */
    bool ordered;     /* reordering the piles, or dropping an empty one, changes the game */
} nim_traits;

nim_traits nim_rules_traits(const nim_rules *rules);

/* Whether the game can be played on these piles. All that follows assumes so. */
nim_status nim_rules_check_position(const nim_rules *rules, const nim_position *position,
                                    nim_error *error);
/* NIM_BAD_INPUT, with the reason, unless the move is legal. */
nim_status nim_rules_check_move(const nim_rules *rules, const nim_position *position,
                                const nim_move *move, nim_error *error);
/* Parses a move as a player gives it, and checks it. */
nim_status nim_rules_read_move(const nim_rules *rules, const nim_position *position,
                               const char *text, nim_move *move, nim_error *error);

bool nim_rules_can_move(const nim_rules *rules, const nim_position *position);
/* Steps to the next legal move: pile by pile, smallest first. Set move->count to 0 to begin. */
bool nim_rules_next_move(const nim_rules *rules, const nim_position *position, nim_move *move);
/* A random legal move; all are equally likely in a game whose moves touch one pile. This and the
 * next return false when the game is over. */
bool nim_rules_sample_move(const nim_rules *rules, const nim_position *position, nim_random *random,
                           nim_move *move);
/* A legal move that takes the most stones. */
bool nim_rules_largest_move(const nim_rules *rules, const nim_position *position, nim_move *move);

/* Checks the move and makes it. After a failure, nothing has changed. */
nim_status nim_rules_apply(const nim_rules *rules, nim_position *position, const nim_move *move,
                           nim_error *error);
/* Takes back the move that was applied last. */
void nim_rules_revert(const nim_rules *rules, nim_position *position, const nim_move *move);
/* Appends "take 3 stones from pile 2", or "no move". */
void nim_rules_describe_move(const nim_rules *rules, const nim_move *move, nim_text *text);

NIM_END_API

#endif
