#include "arena/process/sandbox.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena/process/host.h"
#include "arena/process/process.h"
#include "base/array.h"
#include "base/error.h"

enum {
    MAX_LINKS = 1000
};

/* Not all of /usr or /etc: people keep work in /usr/src and /usr/local, and secrets in /etc. */
static const char *const system_files[] = {
    "/usr/bin",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/local/include",
    "/bin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/etc/alternatives",
    "/etc/ld.so.cache",
};

/* Java keeps its settings in /etc. */
static const char java_settings[] = "/etc/java*";

static const char process_limiter[] = "/usr/bin/prlimit";

bool nim_is_system_file(const char *path) {
    for (size_t i = 0; i < NIM_LENGTH(system_files); i++)
        if (nim_path_within(path, system_files[i]))
            return true;
    return false;
}

static void add_option(nim_words *command, const char *option, const char *a, const char *b) {
    nim_words_add(command, option);
    nim_words_add(command, a);
    if (b)
        nim_words_add(command, b);
}

static void add_memory_folder(nim_words *command, const char *path) {
    nim_words_add(command, "--size");
    nim_words_printf(command, "%d", NIM_SCRATCH_BYTES);
    add_option(command, "--tmpfs", path, NULL);
}

static bool is_within_any(const char *path, const nim_words *folders) {
    for (size_t i = 0; i < folders->count; i++)
        if (nim_path_within(path, folders->items[i]))
            return true;
    return false;
}

/* A link stays a link, because a program finds its libraries from its own true path. */
static void show_software(nim_words *command, nim_words *shown, const char *path) {
    if (access(path, F_OK) != 0 || is_within_any(path, shown))
        return;
    nim_path target = {""};
    if (readlink(path, target.text, sizeof target.text - 1) > 0)
        add_option(command, "--symlink", target.text, path);
    else
        add_option(command, "--ro-bind", path, path);
    nim_words_add(shown, path);
}

static void show_matches(nim_words *command, nim_words *shown, const char *pattern) {
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        show_software(command, shown, found.gl_pathv[i]);
    globfree(&found);
}

/* Where `pip install --user` puts packages. */
static nim_path python_user_base(void) {
    const char *home = getenv("HOME");
    return nim_path_of("%s/.local", home ? home : "");
}

static void show_tool(nim_words *command, nim_words *shown, const nim_tool *tool) {
    for (size_t i = 0; i < tool->needs.count; i++)
        show_software(command, shown, tool->needs.items[i]);
    if (strstr(nim_path_name(tool->path.text), "python"))
        show_matches(command, shown, nim_path_of("%s/lib/python3*", python_user_base().text).text);
    command->failed |= tool->needs.failed;
}

static void show_files(nim_words *command, nim_words *shown, const nim_view *view) {
    nim_path hidden = nim_path_absolute(view->hidden ? view->hidden : "/");
    bool hiding = is_within_any(nim_path_parent(hidden.text).text, shown);
    if (hiding)
        add_memory_folder(command, hidden.text);
    for (size_t i = 0; i < view->files->count; i++) {
        nim_path path = nim_path_absolute(view->files->items[i]);
        if (!is_within_any(path.text, shown) || (hiding && nim_path_within(path.text, hidden.text)))
            add_option(command, "--ro-bind", view->files->items[i], path.text);
        nim_words_add(shown, path.text);
    }
    command->failed |= view->files->failed;
}

/* A bot with a folder of its own starts among links to its files, where it can also make more. */
static void choose_working_folder(nim_words *command, const char *home) {
    nim_path here = nim_path_absolute(home ? "/scratch" : ".");
    add_option(command, "--dir", here.text, NULL);
    add_option(command, "--chdir", here.text, NULL);
    nim_words paths = {0};
    if (home)
        nim_list_folder(home, &paths);
    for (size_t i = 0; i < paths.count && i < MAX_LINKS; i++)
        add_option(command, "--symlink", paths.items[i],
                   nim_path_of("%s/%s", here.text, nim_path_name(paths.items[i])).text);
    nim_words_free(&paths);
}

void nim_sandbox_add(nim_words *command, const nim_view *view) {
    nim_words_add(command, nim_search_path("bwrap").text);
    nim_words_split(command,
                    "--unshare-all --unshare-user --disable-userns --cap-drop ALL --new-session "
                    "--die-with-parent",
                    " ");
    /* The root is the scratch space: private, bounded, and gone with the process. */
    add_memory_folder(command, "/");
    nim_words_split(command, "--proc /proc --remount-ro /proc --dev /dev", " ");
    add_memory_folder(command, "/dev/shm");
    nim_words_split(command, "--remount-ro /dev --dir /tmp", " ");

    nim_words shown = {0};
    for (size_t i = 0; i < NIM_LENGTH(system_files); i++)
        show_software(command, &shown, system_files[i]);
    show_matches(command, &shown, java_settings);
    if (view->tool)
        show_tool(command, &shown, view->tool);
    show_files(command, &shown, view);
    command->failed |= shown.failed;
    nim_words_free(&shown);
    if (view->writable)
        add_option(command, "--bind", view->writable, view->writable);

    choose_working_folder(command, view->home);

    nim_words_add(command, "--");
    /* Set from outside, this limit would count all of the user's processes. */
    if (nim_host_counts_by_sandbox() && nim_is_file(process_limiter)) {
        nim_words_add(command, process_limiter);
        nim_words_printf(command, "--nproc=%d", NIM_MAX_TASKS + 1);
        nim_words_add(command, "--");
    }
}

nim_status nim_sandbox_check(unsigned user, nim_error *error) {
    if (!nim_host_has_namespaces())
        return NIM_FAIL(error, NIM_SYSTEM, "it needs Linux");
    if (!nim_search_path("bwrap").text[0])
        return NIM_FAIL(error, NIM_SYSTEM, "bubblewrap (bwrap) is not installed");
    nim_words command = {0}, no_files = {0};
    nim_sandbox_add(&command, &(nim_view){.files = &no_files});
    nim_words_add(&command, "true");
    char *environment[] = {"PATH=/usr/bin:/bin", NULL};
    nim_launch launch = {command.items, environment, UINT64_C(1) << 30, .one_stream = true,
                         .user = user};
    nim_text output = {0};
    nim_obituary end;
    nim_status status = command.failed ? NIM_OUT_OF_MEMORY(error)
                                       : nim_process_run(&launch, 20, &output, &end, error);
    if (status == NIM_OK && !nim_ended_well(&end)) {
        const char *said = output.length ? output.data : "bwrap failed";
        status = NIM_FAIL(error, NIM_SYSTEM, "%.*s%s", (int)strcspn(said, "\n"), said,
                          strstr(said, "Unknown option") ? "; it must be 0.8 or later" : "");
    }
    nim_text_free(&output);
    nim_words_free(&command);
    return status;
}

static void pass_on(nim_words *environment, const char *name) {
    if (getenv(name))
        nim_words_printf(environment, "%s=%s", name, getenv(name));
}

void nim_add_environment(nim_words *environment, const nim_tool *tool, bool sandboxed,
                         uint64_t memory_bytes) {
    static const char *const finders[] = {"LD_LIBRARY_PATH", "PYTHONPATH", "NODE_PATH",
                                          "CLASSPATH"};
    static const char *const surroundings[] = {"PATH", "HOME", "TMPDIR", "SDKROOT"};
    for (size_t i = 0; i < NIM_LENGTH(finders); i++)
        pass_on(environment, finders[i]);
    if (sandboxed) {
        nim_words_printf(environment, "PATH=%s:/usr/local/bin:/usr/bin:/bin",
                         tool ? nim_path_parent(tool->path.text).text : "/usr/local/bin");
        nim_words_printf(environment, "PYTHONUSERBASE=%s", python_user_base().text);
        nim_words_add(environment, "HOME=/tmp");
    }
    for (size_t i = 0; !sandboxed && i < NIM_LENGTH(surroundings); i++)
        pass_on(environment, surroundings[i]);
    /* A fixed hash seed makes games replay; the rest keeps runtimes from sizing themselves to the
     * whole machine. */
    nim_words_split(environment,
                    "LANG=C.UTF-8 PYTHONHASHSEED=0 PYTHONDONTWRITEBYTECODE=1 OMP_NUM_THREADS=1",
                    " ");
    nim_words_printf(environment,
                     "JAVA_TOOL_OPTIONS=-XX:MaxRAM=%" PRIu64
                     "m -XX:MaxRAMPercentage=50 -XX:ActiveProcessorCount=1",
                     memory_bytes >> 20);
}
