// Catch the falling bricks.

#include "brick.h"

enum { kStart, kSpawn, kFalling, kGameOver };

// Each state, and those that may follow it.
static const BrickState kStates[] = {
    [kStart] = {"Start", BRICK_TO(kSpawn), BRICK_GOES_ON},
    [kSpawn] = {"Spawn", BRICK_TO(kFalling), BRICK_GOES_ON},
    [kFalling] = {"Falling", BRICK_TO(kSpawn) | BRICK_TO(kGameOver),
                  BRICK_GOES_ON},
    [kGameOver] = {"GameOver", 0, BRICK_LOST}};

typedef struct {
  int basket, x, y;
} Game;

BRICK_PLAIN_GAME(Game);

static uint32_t Fall(Game* game, BrickEvent event, BrickContext* cx) {
  if (brick_pushed(event, BRICK_LEFT) && game->basket > 0) --game->basket;
  if (brick_pushed(event, BRICK_RIGHT) && game->basket < BRICK_WIDTH - 3) {
    ++game->basket;
  }
  if (event.kind == BRICK_TICK && game->y == BRICK_HEIGHT - 1) {
    if (game->x < game->basket || game->x >= game->basket + 3) return kGameOver;
    ++cx->score;
    brick_sound(cx, BRICK_SOUND_SCORE);
    brick_level_up_every(cx, 5);
    return kSpawn;
  }
  if (!brick_every(event, cx, brick_pace(cx, 12, 2)))
    return brick_idle(cx, kFalling);
  ++game->y;
  return kFalling;
}

static uint32_t Step(void* data, uint32_t state, BrickEvent event,
                     BrickContext* cx) {
  Game* game = data;
  if (state == kStart && brick_pressed(event, BRICK_START)) return kSpawn;
  if (state == kSpawn) {
    game->x = brick_random(cx, BRICK_WIDTH);
    game->y = 0;
    return kFalling;
  }
  return state == kFalling ? Fall(game, event, cx) : brick_idle(cx, state);
}

static void Draw(const void* data, uint32_t state, BrickScreen* screen) {
  const Game* game = data;
  (void)state;
  brick_fill(screen, game->basket, BRICK_HEIGHT - 1, 3, 1, BRICK_ON);
  brick_set(screen, game->x, game->y, BRICK_ON | BRICK_RED);
}

const BrickCartridge* brick_cartridge(void) {
  static const BrickVariant kVariants[] = {{.name = "Classic"}};
  static const BrickCartridge kCartridge = {
      .size = sizeof(BrickCartridge),
      .abi = BRICK_ABI,
      .name = "first",
      .title = "First",
      .help = "Catch every brick that falls. Left and Right move the basket.",
      .states = kStates,
      .variants = kVariants,
      .state_count = BRICK_COUNT(kStates),
      .variant_count = BRICK_COUNT(kVariants),
      .save_version = 1,
      .create = brick_create,
      .destroy = brick_destroy,
      .step = Step,
      .draw = Draw,
      .save = brick_save,
      .load = brick_load};
  return &kCartridge;
}
