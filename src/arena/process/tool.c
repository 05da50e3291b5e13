#include "arena/process/tool.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena/process/process.h"
#include "base/array.h"
#include "base/span.h"

extern char **environ;

enum {
    MAX_LINKS = 16,
    SHIM_SECONDS = 20,
};

nim_path nim_search_path(const char *name) {
    const char *folders = getenv("PATH");
    for (nim_span rest = nim_span_of(folders ? folders : "/usr/bin:/bin"); !nim_span_empty(rest);) {
        nim_span folder = nim_span_cut(&rest, ":");
        nim_path path = nim_path_of("%.*s/%s", (int)nim_span_length(folder), folder.start, name);
        /* A relative folder could be the class's own. */
        if (*folder.start == '/' && nim_is_file(path.text) && access(path.text, X_OK) == 0)
            return path;
    }
    return (nim_path){""};
}

/* A version manager (pyenv, asdf, mise, Volta) puts a shim on the PATH, which is slow and reads the
 * user's settings. So ask the interpreter, once, where it really is. */
static void look_behind_shim(nim_path *path) {
    static const struct {
        const char *prefix;
        char *arguments[3];
    } questions[] = {
        {"python", {"-IS", "-c", "import sys; print(sys.executable)"}},
        {"pypy", {"-IS", "-c", "import sys; print(sys.executable)"}},
        {"node", {"-p", "process.execPath"}},
        {"ruby", {"-e", "puts RbConfig.ruby"}},
    };
    if (!strstr(path->text, "/shims/") && !strstr(path->text, "/.volta/bin/"))
        return;
    for (size_t i = 0; i < NIM_LENGTH(questions); i++) {
        nim_span name = nim_span_of(nim_path_name(path->text));
        if (!nim_span_skip(&name, questions[i].prefix))
            continue;
        char *const *arguments = questions[i].arguments;
        char *command[] = {path->text, arguments[0], arguments[1], arguments[2], NULL};
        nim_launch launch = {command, environ, .memory_bytes = UINT64_C(1) << 30};
        nim_text answer = {0};
        nim_obituary end;
        if (nim_process_run(&launch, SHIM_SECONDS, &answer, &end, NULL) == NIM_OK &&
            nim_ended_well(&end) && nim_text_string(&answer)[0] == '/')
            *path = nim_path_of("%.*s", (int)strcspn(answer.data, "\n"), answer.data);
        nim_text_free(&answer);
        return;
    }
}

static bool is_users_own(const char *prefix) {
    const char *home = getenv("HOME");
    return home &&
           (nim_path_within(nim_path_absolute(home).text, prefix) ||
            strcmp(prefix, nim_path_absolute(nim_path_of("%s/.local", home).text).text) == 0);
}

/* PREFIX/bin/tool needs PREFIX/lib and its like, but not the rest of PREFIX: that may be a project
 * with a virtual environment in it. */
static void add_installation(nim_tool *tool, const char *program) {
    static const char *const parts[] = {"lib",  "lib64",  "libexec", "include",
                                        "conf", "Cellar", "opt",     "pyvenv.cfg"};
    nim_words_add(&tool->needs, program);
    nim_path bin = nim_path_parent(program), prefix = nim_path_parent(bin.text);
    if (strcmp(nim_path_name(bin.text), "bin") != 0 || strcmp(prefix.text, "/") == 0 ||
        is_users_own(prefix.text))
        return;
    for (size_t i = 0; i < NIM_LENGTH(parts); i++)
        nim_words_printf(&tool->needs, "%s/%s", prefix.text, parts[i]);
}

static void add_needs(nim_tool *tool) {
    nim_path step = tool->path, target;
    for (int links = 0; links < MAX_LINKS; links++) {
        add_installation(tool, step.text);
        ssize_t length = readlink(step.text, target.text, sizeof target.text - 1);
        if (length < 0)
            break;
        target.text[length] = '\0';
        if (target.text[0] != '/')
            target = nim_path_of("%s/%s", nim_path_parent(step.text).text, target.text);
        step = nim_path_absolute(target.text);
    }
    if (realpath(tool->path.text, target.text))
        add_installation(tool, target.text);
}

const nim_tool *nim_tool_find(nim_tool **known, const char *name) {
    for (const nim_tool *tool = *known; tool; tool = tool->next)
        if (strcmp(tool->name.text, name) == 0)
            return tool;
    nim_tool *tool = calloc(1, sizeof *tool);
    if (!tool)
        return NULL;
    tool->next = *known;
    *known = tool;
    tool->name = nim_path_of("%s", name);
    tool->path = strchr(name, '/') ? tool->name : nim_search_path(name);
    if (tool->path.text[0]) {
        tool->path = nim_path_absolute(tool->path.text);
        look_behind_shim(&tool->path);
        add_needs(tool);
    }
    return tool;
}

void nim_tools_free(nim_tool *known) {
    while (known) {
        nim_tool *next = known->next;
        nim_words_free(&known->needs);
        free(known);
        known = next;
    }
}
