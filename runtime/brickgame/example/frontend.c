// A terminal front end that knows only userInput and updateCurrentState.
//
//   cc -std=c11 -Wall -Wextra -Werror frontend.c -lbrickgame -lncurses
#include <brickgame.h>
#include <curses.h>
#include <stdlib.h>

enum { kRows = 20, kColumns = 10, kPreview = 4, kPanel = 2 * kColumns + 4 };
enum { kFrameMillis = 16 };

static const struct {
  int key;
  UserAction_t action;
} kKeys[] = {{'\n', Start},    {'p', Pause},       {'q', Terminate},
             {KEY_LEFT, Left}, {KEY_RIGHT, Right}, {KEY_UP, Up},
             {KEY_DOWN, Down}, {' ', Action}};

static void send_key(int key) {
  for (size_t i = 0; i < sizeof kKeys / sizeof *kKeys; i++) {
    if (kKeys[i].key == key) userInput(kKeys[i].action, false);
  }
}

static void draw_cells(int** cells, int rows, int columns, int top, int left) {
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      mvaddstr(top + y, left + 2 * x, cells[y][x] ? "[]" : " .");
    }
  }
}

static void draw(const GameInfo_t* info) {
  erase();
  draw_cells(info->field, kRows, kColumns, 0, 0);
  mvprintw(0, kPanel, "SCORE %d", info->score);
  mvprintw(1, kPanel, "HIGH  %d", info->high_score);
  mvprintw(2, kPanel, "LEVEL %d", info->level);
  mvprintw(3, kPanel, "SPEED %d", info->speed);
  draw_cells(info->next, kPreview, kPreview, 5, kPanel);
  if (info->pause) {
    mvaddstr(10, kPanel, info->pause == 1 ? "PAUSED" : "GAME OVER");
  }
  mvaddstr(kRows - 2, kPanel, "Arrows and Space play");
  mvaddstr(kRows - 1, kPanel, "Enter starts, P pauses, Q quits");
  refresh();
}

int main(void) {
  // Before the screen is taken, so that an error can be read.
  GameInfo_t info = updateCurrentState();
  if (!info.field) return EXIT_FAILURE;

  SCREEN* screen = newterm(NULL, stdout, stdin);
  if (!screen) {
    fputs("This needs a terminal that TERM names.\n", stderr);
    userInput(Terminate, false);
    return EXIT_FAILURE;
  }
  cbreak();
  noecho();
  curs_set(0);
  keypad(stdscr, true);
  timeout(kFrameMillis);
  while (info.field) {
    draw(&info);
    send_key(getch());
    info = updateCurrentState();
  }
  endwin();
  delscreen(screen);
  return EXIT_SUCCESS;
}
