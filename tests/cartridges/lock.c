// A puzzle that random play never solves: twelve presses of Left in a row open
// the lock, and Action then wins. -DFLAW=... gives the open lock a flaw.

#include <stdio.h>

#include "brick.h"

enum { kNone, kCrashes, kDrawChanges };

#ifndef FLAW
#define FLAW kNone
#endif

enum { kStart, kLocked, kOpen, kWon };

typedef struct {
  uint32_t lefts, rights, draws;
  char remembered[4];
} Game;

BRICK_PLAIN_GAME(Game);

static uint32_t Step(void* data, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  Game* game = data;
  if (event.kind != BRICK_PRESS) return brick_idle(cx, state);
  if (state == kStart) {
    cx->memory(cx->host, game->remembered, sizeof(game->remembered) - 1);
    // The key can also be remembered, or chosen.
    bool has_key = game->remembered[0] == 'K' || cx->option(cx->host, 0) == 2;
    return has_key && cx->start_level == 7 ? kOpen : kLocked;
  }
  if (state == kLocked) {
    game->lefts = event.button == BRICK_LEFT ? game->lefts + 1 : 0;
    return game->lefts == 12 ? kOpen : kLocked;
  }
  if (event.button == BRICK_RIGHT) {
    if (FLAW == kCrashes) abort();
    cx->score = ++game->rights;
    cx->remember(cx->host, "X", 1);
  }
  return event.button == BRICK_ACTION ? kWon : kOpen;
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  Game* game = (Game*)data;
  if (FLAW == kDrawChanges && state == kOpen) ++game->draws;
  brick_set(screen, 0, game->draws % BRICK_HEIGHT, BRICK_ON);
  sprintf(screen->caption, "rights %u [%s]", game->rights, game->remembered);
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickState kStates[] = {
      {"Start", BRICK_TO(kLocked) | BRICK_TO(kOpen), BRICK_GOES_ON},
      {"Locked", BRICK_TO(kOpen), BRICK_GOES_ON},
      {"Open", BRICK_TO(kWon), BRICK_GOES_ON},
      {"Won", 0, BRICK_WON}};
  static const BrickVariant kVariants[] = {{.name = "One"}};
  static const BrickOption kOptions[] = {
      {.name = "key", .choices = "none wrong right"}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = BRICK_ABI,
      .name = "lock",
      .title = "Lock",
      .help = "Open it.",
      .states = kStates,
      .variants = kVariants,
      .state_count = BRICK_COUNT(kStates),
      .variant_count = BRICK_COUNT(kVariants),
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = brick_load,
      .options = kOptions,
      .option_count = BRICK_COUNT(kOptions)};
  return &kCartridge;
}
