/* Whatever a bot prints, and however the pipe cuts it, each reply is a legal move or a forfeit. */
#include "arena/grading/diagnosis.h"
#include "arena/roster/reply.h"
#include "fuzz.h"

static void read_replies(const nim_rules *rules, const nim_position *position, nim_inbox *inbox) {
    for (nim_reply reply; nim_inbox_take(inbox, &reply);) {
        require(reply.text[0] && !strchr(reply.text, '\n'));
        nim_move move;
        nim_error error = {0};
        bool is_chatter;
        nim_status status =
            nim_read_reply(&reply, inbox, rules, position, &move, &is_chatter, &error);
        if (status == NIM_OK)
            require(!is_chatter && nim_rules_check_move(rules, position, &move, NULL) == NIM_OK);
        else
            require(status == NIM_FORFEIT && error.message[0] && !strchr(error.message, '\033'));
        nim_weigh_answer(&(nim_evidence){0}, rules, position, reply.text);
    }
    require(inbox->length < NIM_MAX_REPLY);
}

/* The first byte picks the game, and the second how much one read brings. After a first byte of
 * '*' the rest comes a dozen times over, which can fill the inbox. */
FUZZ(input, string) {
    static const char *const games[] = {"classroom", "kayles", "moore:2", "wythoff"};
    if (nim_span_length(input) < 3)
        return;
    nim_rules *rules;
    nim_position start = {0};
    require(nim_rules_new(&rules, &(nim_setup){games[input.start[0] & 3]}, &start, NULL) == NIM_OK);
    size_t piece = 1 + (unsigned char)input.start[1], length = nim_span_length(input) - 2;
    nim_inbox inbox = {0};
    for (size_t i = 1; i <= (string[0] == '*' ? 12 : 1) * length; i++) {
        inbox.bytes[inbox.length++] = input.start[2 + (i - 1) % length];
        if (i % piece == 0 || inbox.length == NIM_MAX_REPLY)
            read_replies(rules, &start, &inbox);
    }
    nim_position_free(&start);
    nim_rules_free(rules);
}
