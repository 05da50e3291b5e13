#include "arena/roster/language.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"

/* With -x, a compiler takes BOT.C for C as well. */
static const nim_language languages[] = {
    {".c", "cc", "-O2 -Wall -x c", {"main"}},
    {".cpp", "c++", "-O2 -Wall -x c++", {"main"}},
    {".py", "python3", NULL, {"stdin", "input("}},
    {".js", "node", NULL, {"stdin", "readFileSync(0"}},
    {".java", "java", NULL, {"main"}},
};

const nim_language *nim_language_of(const char *path) {
    for (size_t i = 0; i < NIM_LENGTH(languages); i++)
        if (strcasecmp(nim_path_extension(path), languages[i].extension) == 0)
            return &languages[i];
    return NULL;
}

static nim_path first_bytes(const char *path) {
    nim_path start = {""};
    FILE *file = nim_is_file(path) ? fopen(path, "rb") : NULL;
    if (file) {
        start.text[fread(start.text, 1, 255, file)] = '\0';
        fclose(file);
    }
    return start;
}

bool nim_is_binary(const char *path) {
    nim_path start = first_bytes(path);
    bool elf = memcmp(start.text, "\177ELF", 4) == 0;
    bool mach_o = memcmp(start.text, "\xCF\xFA\xED\xFE", 4) == 0;
    return (elf || mach_o) && strcmp(nim_path_extension(path), ".o") != 0 &&
           strcmp(nim_path_extension(path), ".so") != 0;
}

nim_path nim_script_line(const char *path) {
    nim_path start = first_bytes(path);
    if (strncmp(start.text, "#!", 2) != 0)
        return (nim_path){""};
    return nim_path_of("%.*s", (int)strcspn(start.text + 2, "\r\n"), start.text + 2);
}
