// A puzzle that uses all that version 2 of the ABI adds. Left is a move, Extra
// saves a coin, and Action wins. The caption has the coins and the option.

#include <stdio.h>

#include "brick.h"

enum { kStart, kTurning, kOpen };

typedef struct {
  uint32_t coins, lock;
} Game;

BRICK_PLAIN_GAME(Game);

static uint32_t Step(void* data, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  Game* game = data;
  brick_memory(cx, &game->coins, sizeof game->coins);
  game->lock = brick_option(cx, 0);
  if (state == kStart) {
    return brick_pressed(event, BRICK_START) ? kTurning : brick_idle(cx, state);
  }
  if (event.kind == BRICK_ENTER) brick_music(cx, "t240 a4 r");
  if (brick_pressed(event, BRICK_LEFT)) {
    ++cx->score;
    brick_tone(cx, 880, 3);
  }
  if (brick_pressed(event, BRICK_EXTRA)) {
    ++game->coins;
    brick_remember(cx, &game->coins, sizeof game->coins);
    brick_play(cx, "c5/16 g5");
  }
  return brick_pressed(event, BRICK_ACTION) ? kOpen : brick_idle(cx, state);
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  const Game* game = data;
  (void)state;
  snprintf(screen->caption, sizeof screen->caption, "coins %u lock %u",
           game->coins, game->lock);
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickState kStates[] = {
      {"Start", BRICK_TO(kTurning), BRICK_GOES_ON},
      {"Turning", BRICK_TO(kOpen), BRICK_GOES_ON},
      {"Open", 0, BRICK_WON}};
  static const BrickVariant kVariants[] = {
      {.name = "Puzzle", .rank = BRICK_RANK_MOVES}, {.name = "Plain"}};
  static const BrickDetails kDetails[] = {
      {sizeof(BrickDetails), 15, BRICK_PUZZLE, 1},
      {sizeof(BrickDetails), 0, 0, 0}};
  static const BrickOption kOptions[] = {
      {"lock", "A hard lock sticks.", "easy hard", BRICK_CHANGES_RULES}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = BRICK_ABI,
      .name = "vault",
      .title = "Vault",
      .states = kStates,
      .variants = kVariants,
      .state_count = BRICK_COUNT(kStates),
      .variant_count = BRICK_COUNT(kVariants),
      .flags = BRICK_TAKES_EXTRA,
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = brick_load,
      .version = "1.2",
      .licence = "MIT",
      .details = kDetails,
      .options = kOptions,
      .option_count = BRICK_COUNT(kOptions),
      .featured = 2};
  return &kCartridge;
}
