// A game for two, with a screen each. Action pulls, and three pulls ahead win.
// -DIS_FORGETFUL=1 leaves player 2's pulls out of a saved game.

#include <stdio.h>

#include "brick.h"

#ifndef IS_FORGETFUL
#define IS_FORGETFUL 0
#endif

enum { kStart, kPulling, kFirstWon, kSecondWon };

typedef struct {
  uint32_t holds_left[2];
  uint32_t pulls[2];
} Game;

BRICK_PLAIN_GAME(Game);

static bool Load(void* data, const void* bytes, size_t length) {
  bool is_loaded = brick_load(data, bytes, length);
  if (IS_FORGETFUL) ((Game*)data)->pulls[1] = 0;
  return is_loaded;
}

static uint32_t Step(void* data, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  Game* game = data;
  if (state == kStart) return brick_pressed(event, BRICK_START) ? kPulling : 0;
  game->holds_left[0] = brick_held_by(cx, 1, BRICK_LEFT);
  game->holds_left[1] = brick_held_by(cx, 2, BRICK_LEFT);
  if (!brick_pressed(event, BRICK_ACTION)) return brick_idle(cx, state);
  uint32_t own = cx->player - 1;
  brick_add_score_for(cx, cx->player, 5 * cx->players);
  if (++game->pulls[own] < game->pulls[1 - own] + 3) return kPulling;
  return cx->player == 1 ? kFirstWon : kSecondWon;
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  const Game* game = data;
  uint32_t own = screen->player - 1;
  (void)state;
  brick_fill(screen, 0, 0, (int)game->pulls[own], 1, BRICK_ON);
  if (game->holds_left[own]) brick_set(screen, 0, 1, BRICK_ON);
  sprintf(screen->caption, "%u has pulled %u", screen->player,
          game->pulls[own]);
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickState kStates[] = {
      {"Start", BRICK_TO(kPulling), BRICK_GOES_ON},
      {"Pulling", BRICK_TO(kFirstWon) | BRICK_TO(kSecondWon), BRICK_GOES_ON},
      {"FirstWon", 0, BRICK_WON_BY_1},
      {"SecondWon", 0, BRICK_WON_BY_2}};
  static const BrickVariant kVariants[] = {{.name = "Versus"}};
  static const BrickDetails kDetails[] = {
      {.size = sizeof(BrickDetails),
       .flags = BRICK_TWO_PLAYERS | BRICK_TWO_SCREENS}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = BRICK_ABI,
      .name = "tug",
      .title = "Tug",
      .help = "Action pulls.",
      .states = kStates,
      .variants = kVariants,
      .state_count = BRICK_COUNT(kStates),
      .variant_count = BRICK_COUNT(kVariants),
      .flags = BRICK_KEEPS_PICTURE,
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = Load,
      .details = kDetails};
  return &kCartridge;
}
