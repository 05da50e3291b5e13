/* How one game went. Standings are made from these alone, whether just played or read back. */
#ifndef NIM_ARENA_TOURNAMENT_RESULT_H
#define NIM_ARENA_TOURNAMENT_RESULT_H

#include <nimsum/game.h>

#include "arena/roster/entrant.h"

enum {
    NIM_MAX_GAME_MOVES = 100000, /* at either of these, the solver says who wins */
    NIM_MAX_GAME_PILES = 2000,
    NIM_MAX_KEPT_MOVES = 200,
};

/* The arrays go by nim_seat. */
typedef struct {
    uint16_t players[2]; /* places in the roster */
    uint32_t round;
    uint32_t length;     /* legal moves made */
    uint32_t chances[2]; /* turns in a won position */
    uint32_t kept[2];    /* those after which it was still won */
    uint8_t winner;      /* a nim_seat */
    uint8_t fault;       /* the loser's nim_fault */
    uint8_t timeouts;    /* what the fault counts towards retirement */
    bool adjudicated;
    /* Places in the notes of its nim_results, or 0 for none. */
    uint32_t moves;  /* "1 2;3 1", for the first few rounds */
    uint32_t reason; /* for the fault; it quotes the bot */
} nim_result;

/* Starts as {0}. */
typedef struct {
    size_t count, capacity;
    nim_result *games;
    nim_text notes; /* strings end to end, each after a NUL */
} nim_results;

/* Adds a game with nothing in it. NULL without memory. */
nim_result *nim_results_add(nim_results *results);
/* Keeps a copy of the text, and gives its place: 0 for NULL. Check the notes' status later. */
uint32_t nim_results_note(nim_results *results, const char *text);
/* NULL for place 0. */
const char *nim_results_text(const nim_results *results, uint32_t place);
/* Keeps the memory. */
void nim_results_clear(nim_results *results);
void nim_results_free(nim_results *results);

#endif
