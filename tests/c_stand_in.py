"""A stand-in for a Melbourne solution, with the course's names and the faults of its skeleton.

Its main writes to byte 99 of an argument, a header defines a variable, it prints a buffer into
itself, and its queue stays allocated. Its ghosts only go straight on.
"""

from helpers import edited, save

FILES = {
    "utils.h": """\
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct {
    int Loc[5][2], Dir[5][2], StartingPoints[5][2], Invincible, Food, Level[29][28];
    int LevelNumber, GhostsInARow, tleft, Points, Lives;
} state_t;
bool execute_move_t(state_t *state, int move);
void **queue;
void queue_resize(int size);
""",
    "priority_queue.c": """\
#include "utils.h"
void queue_resize(int size) { queue = realloc(queue, size * sizeof *queue); }
""",
    "utils.c": """\
#include <curses.h>
#include "utils.h"
static bool walk(state_t *s, int who) {
    int row = (s->Loc[who][0] + s->Dir[who][0] + 29) % 29;
    int column = (s->Loc[who][1] + s->Dir[who][1] + 28) % 28;
    if (s->Level[row][column] == 1 || (who == 4 && s->Level[row][column] == 4)) return false;
    s->Loc[who][0] = row, s->Loc[who][1] = column;
    return true;
}
bool execute_move_t(state_t *s, int move) {
    static const int steps[4][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    memcpy(s->Dir[4], steps[move], sizeof steps[move]);
    if (getch() != ERR || !walk(s, 4)) return false;
    int *cell = &s->Level[s->Loc[4][0]][s->Loc[4][1]];
    s->Points += *cell == 2, s->Food -= *cell == 2, s->Invincible |= *cell == 3;
    *cell = 0;
    for (int ghost = 0; ghost < 4; ghost++) {
        walk(s, ghost);
        if (!s->Invincible && !memcmp(s->Loc[ghost], s->Loc[4], sizeof s->Loc[4])) s->Lives--;
    }
    return true;
}
""",
    "pacman.c": """\
#include <curses.h>
#include <time.h>
#include <unistd.h>
#include "utils.h"
int Loc[5][2], Dir[5][2], StartingPoints[5][2], Invincible, Food, Level[29][28], LevelNumber;
int GhostsInARow, tleft, Points, Lives, FreeLife = 1, moves_made;
char ai_stats[500];
WINDOW *win;
void LoadLevel(char *file) { abort(); }
void MovePacman() { abort(); }
void send_action(int move) { abort(); }
void Delay() { abort(); }
void ExitProgram(const char *message) {
    endwin();
    fprintf(fopen("output.txt", "w"), "%d moves, %d points", moves_made, Points);
    puts(message);
    exit(0);
}
int get_next_move(state_t root, int budget, bool is_max, char *stats, int one_more);
int main(int argc, char **argv) {
    srand(time(NULL) + getpid());
    win = newwin(29, 28, 1, 1);
    argv[1][99] = 0;
    LoadLevel(argv[1]);
    sleep(1000);
    do {
        MovePacman();
        if (Points > FreeLife) abort();
        state_t s = {.Invincible = Invincible, .Food = Food, .Points = Points, .Lives = Lives};
        memcpy(s.Loc, Loc, sizeof Loc), memcpy(s.Dir, Dir, sizeof Dir);
        memcpy(s.Level, Level, sizeof Level);
        send_action(get_next_move(s, atoi(argv[4]), argv[3][0] == 'm', ai_stats, moves_made++));
        Delay();
    } while (Food > 0);
}
""",
    "reward.h": "float reward(state_t *before, state_t *after, int depth);\n",
    "my_reward.c": """\
#include <math.h>
#include "utils.h"
float reward(state_t *before, state_t *after, int depth) {
    int bonus = 10 * (after->Invincible - before->Invincible + after->Lives - before->Lives);
    return (bonus + after->Points - before->Points) * pow(0.99, depth);
}
""",
    "ai.c": """\
#include "utils.h"
#include "reward.h" // and not #include "baseai.c"
typedef struct { state_t state; int depth, first; float so_far; } node_t;
int get_next_move(state_t root, int budget, bool is_max, char *stats, int move_number) {
    float value[4] = {0};
    int count[4] = {0}, queued = 1, depth = 0, best = -1;
    queue_resize(4 * budget + 1);
    node_t *start = queue[0] = calloc(1, sizeof(node_t));
    start->state = root;
    for (int next = 0; next < queued && next < budget; next++) {
        for (int move = 0; move < 4; move++) {
            node_t *parent = queue[next], child = *parent;
            if (!execute_move_t(&child.state, move)) continue;
            depth = ++child.depth;
            int first = child.first = depth == 1 ? move : parent->first;
            child.so_far += reward(&parent->state, &child.state, depth);
            if (!is_max) value[first] += (child.so_far - value[first]) / (count[first] + 1);
            else if (!count[first] || child.so_far > value[first]) value[first] = child.so_far;
            count[first]++;
            if (child.state.Lives == root.Lives)
                queue[queued++] = memcpy(malloc(sizeof child), &child, sizeof child);
        }
    }
    while (queued) free(queue[--queued]);
    for (int n = 0, move = rand() % 4; n < 4; n++, move = (move + 1) % 4)
        if (count[move] && (best < 0 || value[move] > value[best])) best = move;
    sprintf(stats, "Max Depth: %d Expanded nodes: 12345", depth);
    sprintf(stats, "%s and more", stats);
    /* LAST */
    return best;
}
""",
    "baseai.c": "int get_next_move() {\nThis leftover does not compile.\n}",
    "ai.o": "This is no object file.",
}
LAST_LINE = FILES["ai.c"].splitlines().index("    /* LAST */") + 1


def solution(last="", *edits):
    """The files of a right solution, which runs the C code `last` before each move's end."""
    return FILES | {"ai.c": edited(FILES["ai.c"], "/* LAST */", last, *edits)}


def save_solution(folder, last="", *edits):
    for name, text in solution(last, *edits).items():
        save(f"{folder}/{name}", text)
