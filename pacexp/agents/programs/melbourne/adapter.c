/* Lets pacexp's engine play in place of the game in a solution's pacman.c. One process plays one game.
 *
 * The student's own main and game loop still run, since they may keep counters, or give further
 * arguments to get_next_move. So this file includes none of the student's headers. It rests only on
 * the names of the course's globals and of the functions in renames.h. state.py writes its input.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

enum { ACTORS = 5, ROWS = 29, COLUMNS = 28, MOVES = 4, ALL_MOVES = (1 << MOVES) - 1 };

extern int Loc[ACTORS][2], Dir[ACTORS][2], StartingPoints[ACTORS][2], Level[ROWS][COLUMNS];
extern int Invincible, Food, LevelNumber, GhostsInARow, tleft, Points, Lives, FreeLife;
extern char ai_stats[];
int pacexp_students_main(int argc, char **argv);
bool execute_move_t(void *state, int move);
void ExitProgram(const char *message);

static FILE *questions, *answers;
static int seconds;

/* The heap. The C library may round the size of a block up a little. */

static long long heap, peak; /* the peak is that of this move */

static long long size_of(void *block) {
#ifdef PACEXP_SANITIZED
    return 0; /* the sanitizer would blame this function for a solution's second free */
#else
    return block ? malloc_usable_size(block) : 0;
#endif
}

static void *counted(void *block) {
    heap += size_of(block);
    if (heap > peak) peak = heap;
    return block;
}

void *pacexp_malloc(size_t size) { return counted(malloc(size)); }
void *pacexp_calloc(size_t count, size_t size) { return counted(calloc(count, size)); }
char *pacexp_strdup(const char *text) { return counted(strdup(text)); }

void *pacexp_realloc(void *block, size_t size) {
    heap -= size_of(block);
    return counted(realloc(block, size));
}

/* The course's queue is resized at every step. The sanitizer would copy all of it each time. */
void *pacexp_resize_queue(void *block, size_t size) {
    return block && size <= malloc_usable_size(block) ? block : realloc(block, 2 * size);
}

void pacexp_free(void *block) {
    heap -= size_of(block);
    free(block);
}

/* The look-ahead. A node is expanded when moves are tried on its state, one after another. */

static long long expanded, generated;
static int moves_tried, full_rounds;
static int last_state[3 * ACTORS * 2 + 2]; /* a state begins with the actors, Invincible and Food */

bool pacexp_step(void *state, int move) {
    if (!expanded || memcmp(state, last_state, sizeof last_state)) {
        memcpy(last_state, state, sizeof last_state);
        moves_tried = full_rounds = 0;
        expanded++;
    }
    moves_tried |= 1 << (move & (MOVES - 1));
    if (moves_tried == ALL_MOVES) {
        moves_tried = 0;
        if (full_rounds++) expanded++; /* this was another node with the same state */
    }
    bool is_possible = execute_move_t(state, move);
    generated += is_possible;
    return is_possible;
}

/* The game. */

static void read_numbers(int *numbers, int count) {
    while (count--)
        if (fscanf(questions, "%d", numbers++) != 1) _exit(0); /* pacexp has ended the game early */
}

static void end_game(void) {
    if (!freopen("at_exit.txt", "w", stdout)) perror("at_exit.txt");
    ExitProgram("Game Over");
    exit(0);
}

/* The game loop calls this first in each tick. */
void MovePacman(void) {
    static bool has_begun;
    static char cells[ROWS * COLUMNS + 1], word[8];
    int *numbers[] = {&Invincible, &Food,   &LevelNumber, &GhostsInARow,
                      &tleft,      &Points, &Lives,       &seconds};
    if (!has_begun) fputs("ready\n", answers);
    has_begun = true;
    read_numbers((int *)Loc, ACTORS * 2);
    read_numbers((int *)Dir, ACTORS * 2);
    read_numbers((int *)StartingPoints, ACTORS * 2);
    for (size_t n = 0; n < sizeof numbers / sizeof *numbers; n++) read_numbers(numbers[n], 1);
    if (fscanf(questions, "%812s %7s", cells, word) != 2) _exit(0);
    for (int n = 0; n < ROWS * COLUMNS; n++) Level[n / COLUMNS][n % COLUMNS] = cells[n] - '0';
    if (strcmp(word, "over") == 0) end_game();
    expanded = generated = 0;
    peak = heap > 0 ? heap : 0;
}

void send_action(int move) {
    unsigned depth = 0; /* it cannot be seen from outside, so the student's own figure stands */
#ifdef PACEXP_SANITIZED
    extern size_t __sanitizer_get_current_allocated_bytes(void);
    heap = __sanitizer_get_current_allocated_bytes();
#endif
    sscanf(ai_stats, "Max Depth: %u", &depth);
    fprintf(answers, "move %d %lld %lld %u %lld %lld\n", move, expanded, generated, depth, peak, heap);
}

void LoadLevel(char *file) { FreeLife = INT_MAX; /* pacexp's engine gives the free lives */ }
void CheckCollision(void) {}
void CheckScreenSize(void) {}
void Delay(void) {}
void DrawWindow(void) {}
void MoveGhosts(void) {}

time_t pacexp_time(time_t *copy) {
    time_t now = 1000000000 + seconds; /* the look-ahead takes the time 0 for long ago */
    if (copy) *copy = now;
    return now;
}

void pacexp_srand(unsigned seed) {}
unsigned pacexp_sleep(unsigned whole_seconds) { return 0; }
int pacexp_usleep(unsigned microseconds) { return 0; }

/* The arguments are a seed, the propagation and the budget. */
int main(int argc, char **argv) {
    static char level[128] = "level.dat", mode[] = "ai"; /* the course's main writes to byte 99 */
    char *arguments[] = {argv[0], level, mode, argv[2], argv[3], NULL};

    /* The solution gets no input, and what it prints goes to the error output. */
    questions = fdopen(dup(STDIN_FILENO), "r");
    answers = fdopen(dup(STDOUT_FILENO), "w");
    if (!freopen("/dev/null", "r", stdin)) perror("/dev/null");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(answers, NULL, _IOLBF, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
#ifdef M_TRIM_THRESHOLD
    /* The course's queue is resized at every step. Giving memory back each time is slow. */
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
    srand(atoi(argv[1]));
    return pacexp_students_main(5, arguments);
}
