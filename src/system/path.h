/* Paths, and what is at them. */
#ifndef NIM_SYSTEM_PATH_H
#define NIM_SYSTEM_PATH_H

#include "system/words.h"

enum {
    NIM_MAX_PATH = 4096
};

/* A path as a value. One that would be too long is empty, and so names nothing. */
typedef struct {
    char text[NIM_MAX_PATH];
} nim_path;

nim_path nim_path_of(const char *format, ...) NIM_PRINTF(1);
/* From the root, without "." or "..". Links are not followed. */
nim_path nim_path_absolute(const char *path);
nim_path nim_path_parent(const char *path);
/* These two point into the path: "bot.py" and ".py". Without an extension, that is "". */
const char *nim_path_name(const char *path);
const char *nim_path_extension(const char *path);
nim_path nim_path_without_extension(const char *path);
/* Whether an absolute path is the folder, or lies in it. */
bool nim_path_within(const char *path, const char *folder);

/* These follow links. */
bool nim_is_file(const char *path);
bool nim_is_folder(const char *path);
/* Enough of a file to tell its kind; empty if it is no plain file. */
nim_path nim_first_bytes(const char *path);

/* Adds the path of each entry, in an order that no locale changes. It leaves out what tools strew
 * about: hidden files, __pycache__ and the like. False if the folder cannot be read. */
bool nim_list_folder(const char *folder, nim_words *paths);

#endif
