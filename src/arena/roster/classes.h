/* Which files a java command needs, when a whole class has compiled into one folder. */
#ifndef NIM_ARENA_ROSTER_CLASSES_H
#define NIM_ARENA_ROSTER_CLASSES_H

#include "system/words.h"

/* Adds the file of the command's main class, and those of the classes that it uses. Another class
 * with a main method is someone else's bot, and is left out. */
void nim_add_java_classes(nim_words *files, const nim_words *command);

#endif
