/* A number that shows whether an entrant has changed. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "arena/roster/dossier.h"

/* FNV-1a. */
static void mix(uint64_t *hash, const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        *hash = (*hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001B3);
}

/* Links are followed only where the user named them. */
static void mix_contents(uint64_t *hash, const char *path, bool named) {
    struct stat about;
    if ((named ? stat(path, &about) : lstat(path, &about)) != 0)
        return;
    FILE *file = S_ISREG(about.st_mode) ? fopen(path, "rb") : NULL;
    if (file) {
        char block[1 << 14];
        for (size_t got; (got = fread(block, 1, sizeof block, file));)
            mix(hash, block, got);
        fclose(file);
    }
    nim_words paths = {0};
    if (S_ISDIR(about.st_mode))
        nim_list_folder(path, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        mix(hash, nim_path_name(paths.items[i]), strlen(nim_path_name(paths.items[i])));
        mix_contents(hash, paths.items[i], false);
    }
    nim_words_free(&paths);
    mix(hash, "", 1);
}

uint64_t nim_take_fingerprint(const nim_entrant *entrant) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    if (entrant->origin != NIM_FROM_FILE)
        mix(&hash, entrant->spec, strlen(entrant->spec) + 1);
    for (size_t i = 0; i < entrant->files.count; i++)
        mix_contents(&hash, entrant->files.items[i], true);
    return hash;
}
