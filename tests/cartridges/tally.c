// A game that counts what it is told, and says so in its caption. Action scores
// a point and Aux loses. With -DFAULT=... -DWHEN=..., it goes wrong when it is
// loaded, or in the step or the drawing after Alt.

#include <stdio.h>

#include "brick.h"

enum {
  kNone,
  kSegfault,
  kAbort,
  kExit,
  kLoop,
  kOverflow,
  kHog,
  kFlood,
  kBabble
};
enum { kLoading, kStepping, kDrawing };

#ifndef FAULT
#define FAULT kNone
#define WHEN kLoading
#endif
#ifndef SAVE_VERSION
#define SAVE_VERSION 0
#endif
#ifndef POINTS
#define POINTS 1
#endif
#ifndef TITLE
#define TITLE "Tally"
#endif

enum { kStart, kCounting, kLost };

typedef struct {
  uint32_t presses[BRICK_AUX + 1], repeats, held;
} Game;

BRICK_PLAIN_GAME(Game);

static volatile bool forever = true;

static int Recurse(int depth) {
  volatile char room[1024] = {(char)depth};
  return forever ? Recurse(depth + 1) + room[0] : 0;
}

static void GoWrong(int now) {
  if (now != WHEN) return;
  if (FAULT == kSegfault) *(volatile int*)(uintptr_t)forever = 1;
  if (FAULT == kAbort) abort();
  if (FAULT == kExit) exit(3);
  while (FAULT == kLoop && forever) continue;
  if (FAULT == kOverflow) Recurse(0);
  while (FAULT == kHog && forever) *(volatile char*)malloc(1 << 20) = 1;
  while (FAULT == kFlood && forever) puts("flood");
}

static uint32_t Step(void* data, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  Game* game = data;
  game->held = cx->held;
  if (event.kind == BRICK_REPEAT) ++game->repeats;
  if (event.kind != BRICK_PRESS) return brick_idle(cx, state);
  ++game->presses[event.button];
  if (event.button == BRICK_ACTION) cx->score += POINTS;
  if (event.button == BRICK_UP) puts("\033[2Ja print");
  if (event.button == BRICK_ALT) GoWrong(kStepping);
  if (event.button == BRICK_ALT && FAULT == kBabble && WHEN == kStepping) {
    return 99;
  }
  return event.button == BRICK_AUX ? kLost : kCounting;
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  const Game* game = data;
  const uint32_t* presses = game->presses;
  (void)state;
  if (presses[BRICK_ALT]) GoWrong(kDrawing);
  if (presses[BRICK_ALT] && FAULT == kBabble) screen->field[3][4] = 0xffff;
  for (int column = 0; column <= BRICK_AUX; ++column) {
    brick_fill(screen, column, 0, 1, (int)presses[column], BRICK_ON);
  }
  brick_set(screen, 0, 19, game->repeats ? BRICK_ON : BRICK_OFF);
  snprintf(screen->caption, sizeof screen->caption,
           "L%u R%u U%u D%u A%u held %x\nrepeats %u\n%s", presses[BRICK_LEFT],
           presses[BRICK_RIGHT], presses[BRICK_UP], presses[BRICK_DOWN],
           presses[BRICK_ACTION], game->held, game->repeats, TITLE);
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickState kStates[] = {
      {"Start", BRICK_TO(kCounting), BRICK_GOES_ON},
      {TITLE, BRICK_TO(kLost), BRICK_GOES_ON},
      {"Lost", 0, BRICK_LOST}};
  static const BrickVariant kVariants[] = {{.name = TITLE}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = BRICK_ABI,
      .name = "tally",
      .title = TITLE,
      .help = "Press things.",
      .states = kStates,
      .variants = kVariants,
      .state_count = FAULT == kBabble && WHEN == kLoading ? 9999 : 3,
      .variant_count = 1,
      .save_version = SAVE_VERSION,
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = brick_load};
  GoWrong(kLoading);
  return &kCartridge;
}
