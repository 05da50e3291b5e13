#include "system/path.h"

#include <dirent.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/span.h"

nim_path nim_path_of(const char *format, ...) {
    nim_path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= NIM_MAX_PATH)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

nim_path nim_path_absolute(const char *path) {
    nim_path here = {""}, result = {""};
    if (path[0] != '/' && !getcwd(here.text, sizeof here.text))
        return result;
    nim_path whole = nim_path_of("%s/%s", here.text, path);
    for (nim_span rest = nim_span_of(whole.text); !nim_span_empty(rest);) {
        nim_span name = nim_span_cut(&rest, "/");
        char *last_slash = strrchr(result.text, '/');
        if (nim_span_is(name, "..") && last_slash)
            *last_slash = '\0';
        else if (!nim_span_empty(name) && !nim_span_is(name, ".") && !nim_span_is(name, ".."))
            result = nim_path_of("%s/%.*s", result.text, (int)nim_span_length(name), name.start);
    }
    return result.text[0] || !whole.text[0] ? result : nim_path_of("/");
}

nim_path nim_path_parent(const char *path) {
    int length = (int)(nim_path_name(path) - path);
    return length ? nim_path_of("%.*s", length > 1 ? length - 1 : 1, path) : nim_path_of(".");
}

const char *nim_path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *nim_path_extension(const char *path) {
    const char *name = nim_path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

nim_path nim_path_without_extension(const char *path) {
    return nim_path_of("%.*s", (int)(nim_path_extension(path) - path), path);
}

bool nim_path_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

bool nim_is_file(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool nim_is_folder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

nim_path nim_first_bytes(const char *path) {
    nim_path start = {""};
    FILE *file = nim_is_file(path) ? fopen(path, "rb") : NULL;
    if (file) {
        start.text[fread(start.text, 1, 255, file)] = '\0';
        fclose(file);
    }
    return start;
}

static int is_worth_listing(const struct dirent *entry) {
    static const char *const litter[] = {"__pycache__", "__MACOSX",  "node_modules",
                                         "venv",        "Thumbs.db", "desktop.ini"};
    for (size_t i = 0; i < NIM_LENGTH(litter); i++)
        if (strcmp(entry->d_name, litter[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

bool nim_list_folder(const char *folder, nim_words *paths) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_worth_listing, by_name);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        nim_words_printf(paths, "%s/%s", folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}
