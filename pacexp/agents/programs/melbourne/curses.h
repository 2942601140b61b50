/* Stands in for ncurses, so that a solution needs no library. It draws nothing, and has no keys. */
#ifndef PACEXP_CURSES_H
#define PACEXP_CURSES_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct pacexp_window WINDOW, SCREEN;
typedef unsigned chtype, attr_t;

#define TRUE 1
#define FALSE 0
#define OK 0
#define ERR (-1)
#define stdscr ((WINDOW *)0)
enum { A_NORMAL, A_BOLD, A_REVERSE, A_UNDERLINE };
enum { COLOR_BLACK, COLOR_RED, COLOR_GREEN, COLOR_YELLOW };
enum { COLOR_BLUE = 4, COLOR_MAGENTA, COLOR_CYAN, COLOR_WHITE };
enum { KEY_DOWN = 258, KEY_UP, KEY_LEFT, KEY_RIGHT };

#define getch() ERR
#define wgetch(...) ERR
#define COLOR_PAIR(...) 0
#define addch(...) 0
#define addstr(...) 0
#define attroff(...) 0
#define attron(...) 0
#define beep(...) 0
#define box(...) 0
#define cbreak(...) 0
#define clear(...) 0
#define curs_set(...) 0
#define delscreen(...) 0
#define delwin(...) 0
#define echo(...) 0
#define endwin(...) 0
#define erase(...) 0
#define getmaxyx(...) 0
#define halfdelay(...) 0
#define has_colors(...) 0
#define init_pair(...) 0
#define initscr(...) 0
#define keypad(...) 0
#define mvaddch(...) 0
#define mvaddstr(...) 0
#define mvprintw(...) 0
#define mvwaddch(...) 0
#define mvwaddstr(...) 0
#define mvwprintw(...) 0
#define newterm(...) 0
#define newwin(...) 0
#define nocbreak(...) 0
#define nodelay(...) 0
#define noecho(...) 0
#define nonl(...) 0
#define printw(...) 0
#define raw(...) 0
#define refresh(...) 0
#define set_term(...) 0
#define start_color(...) 0
#define timeout(...) 0
#define waddch(...) 0
#define waddstr(...) 0
#define wattroff(...) 0
#define wattron(...) 0
#define wclear(...) 0
#define werase(...) 0
#define wmove(...) 0
#define wprintw(...) 0
#define wrefresh(...) 0

#endif
