#include "arena/roster/reply.h"

#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "base/span.h"

bool nim_inbox_take(nim_inbox *inbox, nim_reply *reply) {
    for (char *end; (end = memchr(inbox->bytes, '\n', inbox->length));) {
        nim_span line = {inbox->bytes, end};
        nim_span_skip(&line, "\xEF\xBB\xBF"); /* the byte order mark that .NET writes */
        line = nim_span_trim(line);
        size_t length = nim_span_length(line);
        for (size_t i = 0; i < length; i++)
            reply->text[i] = (char)(line.start[i] ? line.start[i] : '?');
        reply->text[length] = '\0';
        inbox->length -= (size_t)(end + 1 - inbox->bytes);
        memmove(inbox->bytes, end + 1, inbox->length);
        if (length > 0)
            return true;
    }
    if (inbox->length < NIM_MAX_REPLY)
        return false;
    snprintf(reply->text, sizeof reply->text, "%.30s... (a line of over %d bytes)", inbox->bytes,
             NIM_MAX_REPLY - 1);
    inbox->length = 0;
    return true;
}

nim_status nim_read_reply(const nim_reply *reply, nim_inbox *rest, const nim_rules *rules,
                          const nim_position *position, nim_move *move, bool *is_chatter,
                          nim_error *error) {
    const char *line = reply->text;
    nim_reply more;
    nim_error why;
    bool legal = nim_rules_read_move(rules, position, line, move, &why) == NIM_OK;
    *is_chatter = nim_inbox_take(rest, &more) || (!legal && line[strspn(line, "0123456789,- \t")]);
    if (!legal)
        return NIM_FAIL(error, NIM_FORFEIT, "its answer '%.80s' is illegal: %.250s", line,
                        why.message);
    if (*is_chatter)
        return NIM_FAIL(error, NIM_FORFEIT, "it answered '%.60s', and then '%.60s' as well", line,
                        more.text);
    return NIM_OK;
}
