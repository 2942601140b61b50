/* The compiler reads this before each file of a solution. adapter.c defines the new names. */

#define main pacexp_students_main

/* The adapter measures the heap. */
#define malloc pacexp_malloc
#define calloc pacexp_calloc
#define realloc pacexp_realloc
#define strdup pacexp_strdup
#define free pacexp_free

/* A game depends only on its seed, and never waits. */
#define time pacexp_time
#define srand pacexp_srand
#define sleep pacexp_sleep
#define usleep pacexp_usleep

/* A weak function gives way to the adapter's function of the same name. */
#pragma weak CheckCollision
#pragma weak CheckScreenSize
#pragma weak Delay
#pragma weak DrawWindow
#pragma weak LoadLevel
#pragma weak MoveGhosts
#pragma weak MovePacman
#pragma weak send_action
