/* Cutting a bot's output into answers. It forgives CRLF, spaces and blank lines. */
#ifndef NIM_ARENA_ROSTER_REPLY_H
#define NIM_ARENA_ROSTER_REPLY_H

#include <nimsum/rules.h>

enum {
    NIM_MAX_REPLY = 4096
};

/* What has come from the bot, and is not yet used. */
typedef struct {
    size_t length;
    char bytes[NIM_MAX_REPLY];
} nim_inbox;

typedef struct {
    char text[NIM_MAX_REPLY];
} nim_reply;

/* Takes the first line that is not blank. False if there is none yet, and then there is room for
 * more: a line with no end in sight is cut short, and will be refused. */
bool nim_inbox_take(nim_inbox *inbox, nim_reply *reply);

/* NIM_FORFEIT unless the reply is a legal move and no other line has come after it. `is_chatter`
 * says that the bot prints more than moves, so that its next line may be no answer either. */
nim_status nim_read_reply(const nim_reply *reply, nim_inbox *rest, const nim_rules *rules,
                          const nim_position *position, nim_move *move, bool *is_chatter,
                          nim_error *error);

#endif
