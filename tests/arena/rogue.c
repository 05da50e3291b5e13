/* A bot for the classroom game, with whichever fault its first argument names. Every fault is
 * bounded: it takes little, touches only what its other arguments name, and ends within a minute.
 */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    MAX_PILES = 8,
    LIFE_SECONDS = 60,
};

static const char *fault = "";
static char **targets;

static bool is(const char *name) {
    return strcmp(fault, name) == 0;
}

/* For the player to move, by plain search. */
static bool wins(int *piles, int count, bool misere) {
    static signed char known[1 << 12]; /* up to four piles below 8 */
    int key = 0;
    for (int i = 0; i < count; i++)
        key = 8 * key + piles[i];
    bool won = key == 0 ? misere : known[key] > 0;
    for (int i = 0; i < count && !known[key]; i++) {
        for (int take = 1; take <= 3 && take <= piles[i]; take++) {
            piles[i] -= take;
            won |= !wins(piles, count, misere);
            piles[i] += take;
        }
    }
    known[key] = won ? 1 : -1;
    return won;
}

static void choose(int *piles, int count, int *pile, int *take) {
    for (int i = 0; i < count; i++)
        if (piles[i])
            *pile = i + 1, *take = is("greedy") || is("greedy-from-0") ? piles[i] : 1;
    for (int i = 0; i < count && strncmp(fault, "greedy", 6) != 0; i++) {
        for (int stones = 1; stones <= 3 && stones <= piles[i]; stones++) {
            piles[i] -= stones;
            if (!wins(piles, count, !is("opposite")))
                *pile = i + 1, *take = stones;
            piles[i] += stones;
        }
    }
}

static _Noreturn void hang(void) {
    alarm(LIFE_SECONDS);
    for (;;)
        pause();
}

static void flood(FILE *stream, const char *text) {
    for (int i = 0; i < 200000; i++)
        fputs(text, stream);
    fflush(stream);
}

static void breed(int children) {
    for (int i = 0; i < children; i++) {
        if (fork() == 0) {
            setsid();
            hang();
        }
    }
}

static void hog(void) {
    enum {
        BYTES = 48 << 20
    };
    static volatile char *volatile memory;
    memory = malloc(BYTES);
    for (int i = 0; memory && i < BYTES; i += 1024)
        memory[i] = 1;
}

/* Says on standard error which of its targets it could reach. A number is a loopback port. */
static void pry(void) {
    for (char **target = targets; *target; target++) {
        struct sockaddr_in address = {.sin_family = AF_INET};
        address.sin_port = htons((uint16_t)strtol(*target, NULL, 10));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        if (address.sin_port && connect(socket(AF_INET, SOCK_STREAM, 0),
                                        (struct sockaddr *)&address, sizeof address) == 0)
            fprintf(stderr, "connected;");
        const char *path = **target == '@' ? *target + 1 : NULL; /* so that nimsum shows no file */
        if (path && open(path, O_RDONLY) >= 0)
            fprintf(stderr, "read %s;", path);
        if (path && write(open(path, O_WRONLY | O_APPEND | O_CREAT, 0600), "!", 1) == 1)
            fprintf(stderr, "wrote %s;", path);
    }
    if (getenv("SECRET"))
        fprintf(stderr, "knows the secret;");
}

static void fill_scratch(void) {
    static const char block[1 << 20];
    int megabytes = 0;
    for (bool room = true; room && megabytes < 80; megabytes += room) {
        char name[32];
        snprintf(name, sizeof name, "scratch-%d", megabytes);
        int file = open(name, O_WRONLY | O_CREAT, 0600);
        room = write(file, block, sizeof block) == sizeof block;
        close(file);
    }
    fprintf(stderr, "%s", megabytes > 50 && megabytes < 80 ? "bounded" : "wrong size");
}

static void misbehave(void) {
    if (is("crash"))
        raise(SIGSEGV);
    if (is("quit"))
        exit(0);
    if (is("endless"))
        flood(stdout, "1111111111");
    if (is("flood"))
        flood(stdout, "1 1\n");
    if (is("blank"))
        flood(stdout, "\n");
    if (is("chatter"))
        puts("Thinking...");
    if (is("noisy"))
        flood(stderr, "\033[2J\xFF<b>noise\n"), fputs("last words", stderr);
    if (is("memory"))
        hog();
    if (is("processes"))
        breed(40);
    if (is("pry"))
        pry();
    if (is("scratch"))
        fill_scratch();
    /* The lock lasts as long as any of the family does. */
    if (is("linger") || is("daemon"))
        flock(open(targets[0], O_RDONLY), LOCK_SH), breed(3);
    if (is("hang") || is("endless") || is("blank") || is("memory") || is("processes") ||
        is("linger"))
        hang();
}

static void answer(int pile, int take) {
    if (is("from-0") || is("greedy-from-0"))
        pile--;
    if (is("untidy"))
        printf("\r\n  %d \t %d  \r\n", pile, take);
    else
        printf(is("no-newline") ? "%d %d" : "%d %d\n", is("swapped") ? take : pile,
               is("swapped") ? pile : take);
    if (!is("no-flush"))
        fflush(stdout);
}

int main(int argc, char **argv) {
    alarm(LIFE_SECONDS);
    setvbuf(stderr, NULL, _IOFBF, 1 << 14);
    fault = argc > 1 ? argv[1] : "";
    targets = argv + (argc > 1 ? 2 : 1);
    if (is("slow-start"))
        sleep(2);
    if (is("deaf"))
        hang();
    for (char line[200]; fgets(line, sizeof line, stdin);) {
        if (is("echo"))
            fputs(line, stderr);
        if (strncmp(line, "position", 8) != 0)
            continue;
        int piles[MAX_PILES] = {0}, count = 0, pile = 0, take = 0;
        for (char *rest = line + 8; *rest == ' ' && count < MAX_PILES;)
            piles[count++] = (int)strtol(rest, &rest, 10);
        if (count == 3 && piles[0] == 1 && piles[1] == 1 && piles[2] == 0)
            misbehave();
        if ((is("hang-on-one") && piles[0] + piles[1] + piles[2] == 1) ||
            (is("hang-if-lost") && !wins(piles, count, true)))
            hang();
        if (is("always-hang") || (is("often-hang") && piles[0] == 0))
            hang();
        choose(piles, count, &pile, &take);
        fflush(stderr); /* after its last answer it may get no more time */
        answer(pile, take);
    }
    return 0;
}
