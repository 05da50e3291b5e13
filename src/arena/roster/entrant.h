/* Entrants: the players of a run, found, named, compiled and ready to be opened. */
#ifndef NIM_ARENA_ROSTER_ENTRANT_H
#define NIM_ARENA_ROSTER_ENTRANT_H

#include <nimsum/player.h>

/* The terms on which users' programs run. Start from nim_default_terms(). */
typedef struct {
    uint64_t move_ms;      /* for one move */
    uint64_t start_ms;     /* for a new process to begin reading, which no move is charged for */
    uint64_t memory_bytes; /* for all of one bot's processes */
    bool sandbox;
    const char *shared;      /* files and folders that every bot may read, joined by ':'; or NULL */
    unsigned user;           /* for root: the id of the user that bots run as; 0 to stay root */
    bool (*cancelled)(void); /* optional: asked while waiting for a bot, on any thread */
} nim_terms;

nim_terms nim_default_terms(void);

typedef enum {
    NIM_NO_FAULT,
    NIM_ILLEGAL,  /* an illegal move, or output that is no move */
    NIM_TIMEOUT,  /* no answer in time */
    NIM_CRASH,    /* it ended, or was ended for taking too much memory or too many processes */
    NIM_NO_START, /* it does not compile, or ended before it read anything */
} nim_fault;

/* "illegal", "timeout", "crash" or "no-start"; "" for none. */
const char *nim_fault_name(nim_fault fault);

typedef struct nim_entrant nim_entrant;

/* Starts as {0}. */
typedef struct {
    size_t count, capacity;
    nim_entrant **entrants;
    nim_text passed_over;   /* a line for each thing in a folder that is not a player, and why */
    struct nim_tool *tools; /* the interpreters and compilers found so far */
    struct nim_workshop *workshop; /* where compiled bots are kept */
} nim_roster;

/* Adds one PLAYER, or each player in a FOLDER in order of name. No bot is run yet. An operand that
 * names nothing is NIM_BAD_INPUT. */
nim_status nim_roster_add(nim_roster *roster, const char *operand, nim_error *error);
/* Once, after the last nim_roster_add: settles the names, and compiles on up to `jobs` threads. An
 * entrant that cannot be made ready stays, and forfeits every game as NIM_NO_START. */
nim_status nim_roster_prepare(nim_roster *roster, const nim_terms *terms, unsigned jobs,
                              const nim_progress *progress, nim_error *error);
/* The different programs among its entrants: one that enters twice counts once. */
size_t nim_roster_count_programs(const nim_roster *roster);
/* Free the players first. */
void nim_roster_free(nim_roster *roster);

/* A user's text, distinct once the roster is prepared. Files that would share a name go by their
 * paths, and a player who enters again is numbered: "random#2". */
const char *nim_entrant_name(const nim_entrant *entrant);
/* False for a built-in strategy. */
bool nim_entrant_is_program(const nim_entrant *entrant);
bool nim_entrant_is_person(const nim_entrant *entrant);
/* Whether `path`, which need not exist, is one of its files or lies in one of its folders. */
bool nim_entrant_owns(const nim_entrant *entrant, const char *path);

/* The rest needs a prepared roster. */

/* Changes when the bot's files, command or options do, but not when its file is moved. */
uint64_t nim_entrant_fingerprint(const nim_entrant *entrant);
/* Why it cannot play at all, in a line; NULL if it can. */
const char *nim_entrant_problem(const nim_entrant *entrant);
/* What the compiler said, cut to a few thousand bytes; often "". */
const char *nim_entrant_build_log(const nim_entrant *entrant);

/* Any thread may open any number of players, hand them to another, and free them. This costs next
 * to nothing: a program's process starts when it is first asked to move, and again after a crash or
 * a timeout. While it runs it holds NIM_FILES_PER_BOT open files, and NIM_PROCESSES_PER_BOT
 * processes with its guards.
 *
 * Whatever the bot does wrong is NIM_FORFEIT from nim_player_choose, with the reason in the error.
 * Any other failure is the run's own. */
nim_status nim_entrant_open(nim_entrant *entrant, nim_player **player, nim_error *error);

enum {
    NIM_FILES_PER_BOT = 4,
    NIM_PROCESSES_PER_BOT = 4,
};

/* The kind of the NIM_FORFEIT that the player has just given. */
nim_fault nim_player_fault(const nim_player *player);

#endif
