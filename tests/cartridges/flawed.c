// A small game with one flaw, which -DFLAW=... chooses, for `check` to find.

#define _POSIX_C_SOURCE 200809L

#include <time.h>
#include <unistd.h>

#include "brick.h"

enum {
  kNone,
  kCrashes,
  kHangs,
  kUndeclared,
  kBadCell,
  kUsesPid,
  kUsesClock,
  kKeepsAGlobal,
  kDrawChanges,
  kWrongIdle,
  kForgetsAField,
  kRefusesItsSave,
  kUnreachable,
  kStalls,
  kLags,
  kLateCrash,
  kStaleDemo,
  kGarbledDemo,
  kNewerAbi,
  kOwnsUpToPid
};

#ifndef FLAW
#define FLAW kNone
#endif

enum { kStart, kWalking, kLost, kWon };

typedef struct {
  uint32_t x, y, lefts, draws;
} Game;

BRICK_PLAIN_GAME(Game);

static void Sleep(long millis) {
  nanosleep(&(struct timespec){.tv_nsec = millis * 1000000}, NULL);
}

static uint32_t Walk(Game* game, BrickEvent event, BrickContext* cx) {
  static uint32_t ups;
  if (brick_pressed(event, BRICK_LEFT)) ++game->lefts;
  if (brick_pressed(event, BRICK_RIGHT)) game->x = (game->x + game->lefts) % 10;
  if (brick_pressed(event, BRICK_UP)) {
    if (FLAW == kKeepsAGlobal) cx->score = ++ups;
    if (FLAW == kStalls) Sleep(500);
    if (FLAW == kLateCrash && cx->variant == 2 && cx->start_level == 9) abort();
  }
  if (brick_pressed(event, BRICK_ACTION) && game->lefts >= 2) {
    if (FLAW == kCrashes) abort();
    if (FLAW == kUndeclared) return kStart;
    while (FLAW == kHangs) Sleep(10);
  }
  if (event.kind != BRICK_TICK) return kWalking;
  if (FLAW == kLags && cx->time < 60) {
    Sleep(25);
    return kWalking;
  }
  bool due =
      FLAW == kWrongIdle ? cx->time % 20 == 0 : brick_every(event, cx, 20);
  if (!due) return brick_idle(cx, kWalking);
  return ++game->y == BRICK_HEIGHT ? kLost : kWalking;
}

static uint32_t Step(void* game, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  if (state == kWalking) return Walk(game, event, cx);
  if (!brick_pressed(event, BRICK_START)) return brick_idle(cx, state);
  if (FLAW == kUsesPid || FLAW == kOwnsUpToPid) cx->score = (uint32_t)getpid();
  if (FLAW == kUsesClock) cx->score = (uint32_t)time(NULL);
  return kWalking;
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  Game* game = (Game*)data;
  (void)state;
  brick_set(screen, (int)game->x, (int)game->y, BRICK_ON);
  if (FLAW == kBadCell && game->y == 2) brick_set(screen, 3, 4, 'x');
  if (FLAW == kDrawChanges) brick_set(screen, 0, ++game->draws % 20, BRICK_DIM);
}

static bool Load(void* game, const void* bytes, size_t length) {
  bool loaded = brick_load(game, bytes, length);
  if (FLAW == kForgetsAField) ((Game*)game)->lefts = 0;
  return loaded && FLAW != kRefusesItsSave;
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickState kStates[] = {
      {"Start", BRICK_TO(kWalking), BRICK_GOES_ON},
      {"Walking", BRICK_TO(kLost) | (FLAW == kUnreachable ? 0 : BRICK_TO(kWon)),
       BRICK_GOES_ON},
      {"Lost", 0, BRICK_LOST},
      {"Won", 0, BRICK_WON}};
  static const BrickVariant kVariants[] = {{.name = "One"}, {.name = "Two"}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = FLAW == kNewerAbi ? BRICK_ABI + 1 : BRICK_ABI,
      .name = "flawed",
      .title = "Flawed",
      .help = "Walk.",
      .demo = FLAW == kStaleDemo     ? "tap start\nwait 60\ncheck 7 00000000"
              : FLAW == kGarbledDemo ? "tap start\nwiat 60"
                                     : "tap start\nwait 60",
      .states = kStates,
      .variants = kVariants,
      .state_count = BRICK_COUNT(kStates),
      .variant_count = BRICK_COUNT(kVariants),
      .flags = FLAW == kOwnsUpToPid ? BRICK_UNREPEATABLE : 0,
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = Load};
  return &kCartridge;
}
