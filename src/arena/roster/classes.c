#include "arena/roster/classes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "system/file.h"
#include "system/path.h"

enum {
    MAX_CLASS_BYTES = 16 << 20,
    POOL_START = 10,
    TEXT_TAG = 1,
    LONG_TAG = 5,
    DOUBLE_TAG = 6,
};

static size_t two_bytes(const char *bytes) {
    return (size_t)(unsigned char)bytes[0] << 8 | (unsigned char)bytes[1];
}

/* The texts in a class file's constant pool, among which are the names of the classes that it uses.
 * See The Java Virtual Machine Specification, section 4.4. */
static void read_texts(const char *path, nim_words *texts) {
    static const unsigned char sizes[] = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                          4, 4, 0, 0, 3, 2, 4, 4, 2, 2}; /* by tag */
    nim_text file = {0};
    bool read = nim_is_file(path) && nim_read_file(path, MAX_CLASS_BYTES, &file, NULL) == NIM_OK;
    size_t count = read && file.length > POOL_START ? two_bytes(file.data + POOL_START - 2) : 0;
    for (size_t i = 1, at = POOL_START; i < count && at + 3 <= file.length; i++) {
        unsigned char tag = (unsigned char)file.data[at];
        size_t length = tag == TEXT_TAG ? two_bytes(file.data + at + 1) : 0;
        if (tag >= NIM_LENGTH(sizes) || at + 3 + length > file.length)
            break;
        if (tag == TEXT_TAG)
            nim_words_printf(texts, "%.*s", (int)length, file.data + at + 3);
        at += 1 + sizes[tag] + length;
        i += tag == LONG_TAG || tag == DOUBLE_TAG;
    }
    nim_text_free(&file);
}

static bool has_main(const char *path) {
    nim_words texts = {0};
    read_texts(path, &texts);
    bool found = nim_words_have(&texts, "main") && nim_words_have(&texts, "([Ljava/lang/String;)V");
    nim_words_free(&texts);
    return found;
}

/* Bot$1 belongs to Bot. */
static nim_path outermost(const char *root, const char *name) {
    return nim_path_of("%s/%.*s.class", root, (int)strcspn(name, "$"), name);
}

static void add_class(nim_words *files, const nim_words *roots, const char *name, const char *own) {
    if (strchr(name, '.') || name[0] == '/')
        return;
    for (size_t r = 0; r < roots->count && !files->failed; r++) {
        const char *root = roots->items[r];
        nim_path path = nim_path_of("%s/%s.class", root, name), owner = outermost(root, name);
        if (!nim_is_file(path.text) || nim_words_have(files, path.text) ||
            (strcmp(owner.text, outermost(root, own).text) != 0 && has_main(owner.text)))
            continue;
        nim_words_add(files, path.text);
        nim_words texts = {0};
        read_texts(path.text, &texts);
        for (size_t i = 0; i < texts.count; i++)
            add_class(files, roots, texts.items[i], own);
        files->failed |= texts.failed;
        nim_words_free(&texts);
    }
}

static bool names_class_path(const char *word) {
    return !strcmp(word, "-cp") || !strcmp(word, "-classpath") || !strcmp(word, "--class-path");
}

void nim_add_java_classes(nim_words *files, const nim_words *command) {
    const char *class_path = getenv("CLASSPATH") ? getenv("CLASSPATH") : ".";
    size_t i = 1;
    for (; i < command->count && command->items[i][0] == '-'; i++)
        if (names_class_path(command->items[i]) && i + 1 < command->count)
            class_path = command->items[++i];
    if (i >= command->count)
        return;
    nim_path own = nim_path_of("%s", command->items[i]);
    for (char *dot; (dot = strchr(own.text, '.'));)
        *dot = '/';
    nim_words roots = {0};
    nim_words_split(&roots, class_path, ":");
    add_class(files, &roots, own.text, own.text);
    files->failed |= roots.failed;
    nim_words_free(&roots);
}
