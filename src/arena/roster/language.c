#include "arena/roster/language.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/span.h"

/* With -x, a compiler takes BOT.C for C as well. */
static const nim_language languages[] = {
    {".c", "cc", "-O2 -Wall -x c", {"main(", "main ("}},
    {".cpp", "c++", "-O2 -Wall -x c++", {"main(", "main ("}},
    {".py", "python3", NULL, {"stdin", "input("}},
    {".js", "node", NULL, {"stdin", "readFileSync(0"}},
    {".java", "java", NULL, {"main(", "main ("}},
};

const nim_language *nim_language_of(const char *path) {
    for (size_t i = 0; i < NIM_LENGTH(languages); i++)
        if (strcasecmp(nim_path_extension(path), languages[i].extension) == 0)
            return &languages[i];
    return NULL;
}

bool nim_is_binary(const char *path) {
    nim_path start = nim_first_bytes(path);
    bool elf = memcmp(start.text, "\177ELF", 4) == 0;
    bool mach_o = memcmp(start.text, "\xCF\xFA\xED\xFE", 4) == 0;
    return (elf || mach_o) && strcmp(nim_path_extension(path), ".o") != 0 &&
           strcmp(nim_path_extension(path), ".so") != 0;
}

nim_path nim_script_line(const char *path) {
    nim_path start = nim_first_bytes(path);
    nim_span line = nim_span_of(start.text);
    nim_span_skip(&line, "\xEF\xBB\xBF"); /* a byte order mark */
    if (!nim_span_skip(&line, "#!"))
        return (nim_path){""};
    return nim_path_of("%.*s", (int)strcspn(line.start, "\r\n"), line.start);
}
