// A front end that does what its arguments say: a number is an action, and
// `held` makes the later ones held; `show` prints an update as JSON; `fall`
// updates until the field changes; `threads` plays from two threads at once.
#include <brickgame.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_cells(const char* name, int** cells, int rows, int columns) {
  printf("\"%s\": %s", name, cells ? "[" : "null, ");
  for (int y = 0; cells && y < rows; y++) {
    putchar('"');
    for (int x = 0; x < columns; x++) printf("%d", cells[y][x]);
    fputs(y + 1 < rows ? "\", " : "\"], ", stdout);
  }
}

static void show(void) {
  GameInfo_t info = updateCurrentState();
  putchar('{');
  print_cells("field", info.field, 20, 10);
  print_cells("next", info.next, 5, 5);
  printf("\"score\": %d, \"high_score\": %d, \"level\": %d, \"pause\": %d}\n",
         info.score, info.high_score, info.level, info.pause);
}

static unsigned digest(void) {
  GameInfo_t info = updateCurrentState();
  unsigned sum = 0;
  for (int i = 0; i < 200; i++) sum = sum * 31 + info.field[i / 10][i % 10];
  return sum;
}

static void* wiggle(void* unused) {
  for (int i = 0; i < 200; i++) {
    userInput(i % 2 ? Left : Right, false);
    updateCurrentState();
  }
  return unused;
}

int main(int count, char** words) {
  bool hold = false;
  for (int i = 1; i < count; i++) {
    if (!strcmp(words[i], "held")) {
      hold = true;
    } else if (!strcmp(words[i], "show")) {
      show();
    } else if (!strcmp(words[i], "fall")) {
      for (unsigned before = digest(); digest() == before;) continue;
    } else if (!strcmp(words[i], "threads")) {
      pthread_t other;
      pthread_create(&other, NULL, wiggle, NULL);
      wiggle(NULL);
      pthread_join(other, NULL);
    } else {
      userInput((UserAction_t)atoi(words[i]), hold);
    }
  }
}
