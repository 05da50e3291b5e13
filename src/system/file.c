#include "system/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

nim_status nim_file_error(const char *verb, const char *path, nim_error *error) {
    return NIM_FAIL(error, NIM_SYSTEM, "cannot %s %.250s: %s", verb, path, strerror(errno));
}

nim_status nim_read_file(const char *path, size_t max_bytes, nim_text *text, nim_error *error) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return nim_file_error("read", path, error);
    char block[1 << 16];
    size_t total = 0;
    for (size_t got; total <= max_bytes && (got = fread(block, 1, sizeof block, file));
         total += got)
        nim_text_add_bytes(text, block, got);
    nim_status status = ferror(file) ? nim_file_error("read", path, error) : NIM_OK;
    if (file != stdin)
        fclose(file);
    NIM_TRY(status);
    if (total > max_bytes)
        return NIM_REJECT(error, "%.250s is too large: the limit is %zu MB", path, max_bytes >> 20);
    return nim_text_status(text, error);
}

/* Closes the descriptor too. False leaves the reason in errno. */
static bool write_and_close(int descriptor, const char *bytes, size_t length, bool sync) {
    bool good = true;
    while (good && length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        good = written >= 0 || errno == EINTR;
        if (written > 0) {
            bytes += written;
            length -= (size_t)written;
        }
    }
    good = good && (!sync || fsync(descriptor) == 0);
    int reason = errno;
    if (close(descriptor) != 0)
        return false;
    errno = reason;
    return good;
}

/* Writes a draft beside the file, and renames it once it is safely on the disk. */
static bool replace(const char *path, const struct stat *old, const void *bytes, size_t length) {
    nim_text draft = {0};
    int descriptor = -1;
    for (unsigned attempt = 0; descriptor < 0 && (attempt == 0 || errno == EEXIST); attempt++) {
        nim_text_clear(&draft);
        nim_text_printf(&draft, "%s.%ld-%u.tmp", path, (long)getpid(), attempt);
        if (!draft.failed)
            descriptor = open(draft.data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    bool good = descriptor >= 0;
    if (good && old)
        fchmod(descriptor, old->st_mode & 0777);
    good =
        good && write_and_close(descriptor, bytes, length, true) && rename(draft.data, path) == 0;
    int reason = errno;
    if (!good && descriptor >= 0)
        unlink(draft.data);
    nim_text_free(&draft);
    errno = reason;
    return good;
}

nim_status nim_write_file(const char *path, const void *bytes, size_t length, nim_error *error) {
    struct stat old;
    bool good;
    if (stat(path, &old) != 0) {
        good = replace(path, NULL, bytes, length);
    } else if (S_ISREG(old.st_mode)) {
        char *target = realpath(path, NULL); /* keep a symbolic link, and replace what it names */
        good = target && access(target, W_OK) == 0 && replace(target, &old, bytes, length);
        free(target);
    } else {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        good = descriptor >= 0 && write_and_close(descriptor, bytes, length, false);
    }
    return good ? NIM_OK : nim_file_error("write", path, error);
}

nim_status nim_write_text(const char *path, const nim_text *text, nim_error *error) {
    NIM_TRY(nim_text_status(text, error));
    return nim_write_file(path, text->data, text->length, error);
}

nim_status nim_keep_aside(const char *path, nim_path *other, nim_error *error) {
    *other = nim_path_of("%s.old", path);
    for (unsigned n = 2; linkat(AT_FDCWD, path, AT_FDCWD, other->text, AT_SYMLINK_FOLLOW) != 0;
         n++) {
        if (errno != EEXIST)
            return nim_file_error("keep a copy of", path, error);
        *other = nim_path_of("%s.old%u", path, n);
    }
    return NIM_OK;
}

bool nim_file_has_data(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size > 0;
}

bool nim_same_file(const char *a, const char *b) {
    struct stat x, y;
    return stat(a, &x) == 0 && stat(b, &y) == 0 && x.st_dev == y.st_dev && x.st_ino == y.st_ino;
}
