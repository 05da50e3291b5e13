/* The links within the README and docs/ lead to a file, and to a heading if they name one. */
#include "support/shell.h"

/* A heading's anchor is its words in small letters, without punctuation, joined by hyphens. */
static const char *broken_links(const char *pages) {
    return output_of("for page in %s; do"
                     "  grep -o ']([^):]*)' \"$page\" | tr -d ']()' |"
                     "  while IFS='#' read -r file anchor; do"
                     "    target=${page%%/*}/${file:-${page##*/}};"
                     "    [ -e \"$target\" ] && { [ -z \"$anchor\" ] ||"
                     "      sed -n 's/^##* //p' \"$target\" | tr -cd 'A-Za-z0-9 _\\n-' |"
                     "      tr 'A-Z ' 'a-z-' | grep -qxF -e \"$anchor\"; } ||"
                     "      echo \"$page: $file#$anchor\";"
                     "  done; "
                     "done 2>&1",
                     pages);
}

TEST(a_broken_link_is_found) {
    write_file("a.md", "## 1. The `end`\n[a](#1-the-end) [b](a.md) [c](b.md) [d](a.md#end)\n");
    assert_string_equal(broken_links("./a.md"), "./a.md: b.md#\n./a.md: a.md#end\n");
}

TEST(no_link_is_broken) {
    assert_string_equal(broken_links("\"$SOURCE\"/README.md \"$SOURCE\"/docs/*.md"), "");
}
