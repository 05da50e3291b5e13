/* The inside of an entrant, for the files that find, prepare and run one. */
#ifndef NIM_ARENA_ROSTER_DOSSIER_H
#define NIM_ARENA_ROSTER_DOSSIER_H

#include <stdatomic.h>

#include "arena/process/tool.h"
#include "arena/roster/entrant.h"

typedef enum {
    NIM_BUILT_IN,
    NIM_FROM_FILE,
    NIM_FROM_COMMAND,
} nim_origin;

struct nim_entrant {
    /* As it was found. */
    nim_origin origin;
    char *spec; /* the built-in's text, the file's path, or what follows "cmd:" */
    nim_text name;
    bool has_namesake; /* another player was found under the same name */
    nim_text among;    /* the folder in which others' files may lie; or empty */
    nim_text home;     /* the absolute path of a folder that it has to itself; or empty */
    nim_words files;   /* its own: it may read them, and they make its fingerprint */
    nim_words helpers; /* sources to compile along with it */

    /* From its recipe. Preparing it completes the command, and may find a problem. */
    const nim_tool *tool; /* its interpreter or its compiler, if any */
    nim_words command;
    nim_error problem; /* empty if there is none */

    /* Once it is prepared. */
    nim_terms terms;
    uint64_t fingerprint;
    nim_words environment;
    nim_text build_log;

    /* Kept by its players, on any thread. */
    atomic_uint failed_starts;
    atomic_bool has_answered;
    _Atomic(nim_error *) never_starts; /* why, once that is plain */
};

/* Adds an entrant that knows only this much. NULL without memory. */
nim_entrant *nim_roster_enter(nim_roster *roster, nim_origin origin, const char *spec,
                              const char *name);

/* Adds the players in a folder. */
nim_status nim_roster_add_folder(nim_roster *roster, const char *folder, nim_error *error);

/* Fills in the entrant's `tool`, `files` and bare `command`, or else its `problem`. The command of
 * one that must be compiled stays empty. */
void nim_write_recipe(nim_entrant *entrant, nim_tool **known_tools);
/* Adds the words of a "cmd:" player, as a shell would cut them. */
nim_status nim_split_command(const char *text, nim_words *words, nim_error *error);

/* Makes the names distinct, as nim_entrant_name says. */
nim_status nim_roster_name_apart(nim_roster *roster, nim_error *error);

/* Reads all of its files. */
uint64_t nim_take_fingerprint(const nim_entrant *entrant);

void nim_workshop_free(struct nim_workshop *workshop);

#endif
