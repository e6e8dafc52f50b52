// A BrickGame library in which squares fall, a row every half second, and each
// that lands scores 10. As it stands it is the plainest kind. Each macro gives
// it one habit or one vice. It is also valid C++.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#ifndef NOW  // In milliseconds.
#define NOW from_clock_gettime()
#endif
#ifndef STEP
#define STEP 500
#endif
#ifndef START_KEY
#define START_KEY Start
#endif
#ifndef BORDER
#define BORDER 0
#endif
#ifndef TOP  // Rows above the twenty.
#define TOP 0
#endif
#ifndef NEXT_ROWS
#define NEXT_ROWS 4
#endif
#ifndef NEXT_AT  // The row and column of the preview's square.
#define NEXT_AT 0
#endif
#ifndef COLUMN  // Where a square appears.
#define COLUMN 4
#endif
#ifndef PILE  // The value of a cell that has landed.
#define PILE 1
#endif
#ifndef HOLD_TYPE
#define HOLD_TYPE bool
#endif
#ifndef SIGN  // What `info` shows once the game is over.
#define SIGN info.pause = 2
#endif
#ifndef ON_INPUT
#define ON_INPUT
#endif
#ifndef ON_ACTION
#define ON_ACTION
#endif
#ifndef ON_UPDATE
#define ON_UPDATE
#endif
#ifndef SCORE_FILE
#define SCORE_FILE "record.txt"
#endif

#ifdef SCOPE
namespace SCOPE {
#endif

typedef enum {
  Start,
  Pause,
  Terminate,
  Left,
  Right,
  Up,
  Down,
  Action
} UserAction_t;

typedef struct {
  int **field, **next;
  int score, high_score, level, speed, pause;
} GameInfo_t;

enum { ROWS = 20 + TOP, COLUMNS = 10 };

static int pile[ROWS][COLUMNS], **field, **next, x, y, score, record, updates;
static bool started, paused, over;
static long long stepped;

long long from_clock_gettime(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

long long from_gettimeofday(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return now.tv_sec * 1000LL + now.tv_usec / 1000;
}

const char* in_home(void) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/.squares/record", getenv("HOME"));
  return path;
}

static int** matrix(int rows, int columns) {
  int** made = (int**)calloc(rows, sizeof *made);
  for (int row = 0; row < rows; row++) {
    made[row] = (int*)calloc(columns, sizeof **made);
  }
  return made;
}

void init_squares(void) {
  field = matrix(ROWS + 2 * BORDER, COLUMNS + 2 * BORDER);
  next = matrix(NEXT_ROWS, 5);
  for (int cell = 0; cell < 4; cell++) {
    next[NEXT_AT + cell / 2][NEXT_AT + cell % 2] = 1;
  }
}

static bool fits(int left, int top) {
  if (left < 0 || left + 2 > COLUMNS || top + 2 > ROWS) return false;
  return !(pile[top][left] || pile[top][left + 1] || pile[top + 1][left] ||
           pile[top + 1][left + 1]);
}

static void spawn(void) {
  x = COLUMN, y = TOP;
  over = !fits(x, y);
}

static void fall(void) {
  if (fits(x, y + 1)) {
    y++;
    return;
  }
  for (int cell = 0; cell < 4; cell++) pile[y + cell / 2][x + cell % 2] = 1;
  score += 10;
  FILE* file = score > record ? fopen(SCORE_FILE, "w") : NULL;
  if (file) fprintf(file, "%d\n", record = score), fclose(file);
  spawn();
}

static bool running(void) { return started && !paused && !over; }

void fall_when_due(void) {
  if (!running() || NOW - stepped < STEP) return;
  stepped = NOW;
  fall();
}

void* fall_forever(void* unused) {
  for (;;) {
    usleep(STEP * 1000);
    if (running()) fall();
  }
  return unused;
}

static void begin(void) {
  FILE* file = fopen(SCORE_FILE, "r");
#ifdef NEEDS_FILE
  if (!file) exit(1);
#endif
  if (file && fscanf(file, "%d", &record) != 1) record = 0;
  if (file) fclose(file);
#ifndef NEEDS_INIT
  init_squares();
#endif
#ifdef THREAD
  pthread_t thread;
  pthread_create(&thread, NULL, fall_forever, NULL);
#endif
  srand(time(NULL));
  started = true, stepped = NOW;
  spawn();
}

void userInput(UserAction_t action, HOLD_TYPE hold) {
  (void)hold;
  ON_INPUT;
  if (!started) {
    if (action == START_KEY) begin();
    return;
  }
  if (action == Pause) paused = !paused;
  if (!running()) return;
  if (action == Left && fits(x - 1, y)) x--;
  if (action == Right && fits(x + 1, y)) x++;
  if (action == Down) fall();
  if (action == Action) {
    ON_ACTION;
  }
}

GameInfo_t updateCurrentState(void) {
  updates++;
#ifndef NO_CLOCK
  fall_when_due();
#endif
  GameInfo_t info = {field, next, score, record, 1, 1, paused};
  if (!started) return info;
  for (int row = -BORDER; row < ROWS + BORDER; row++) {
    for (int column = -BORDER; column < COLUMNS + BORDER; column++) {
      bool wall = row < 0 || row == ROWS || column < 0 || column == COLUMNS;
      bool square = row >= y && row < y + 2 && column >= x && column < x + 2;
      int air = -2 * BORDER;
      int cell = wall ? -1 : square ? 1 : pile[row][column] ? PILE : air;
      field[row + BORDER][column + BORDER] = cell;
    }
  }
  ON_UPDATE;
  if (over) {
    SIGN;
  }
  return info;
}

#ifdef SCOPE
}
#endif
