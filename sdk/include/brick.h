// The interface between brickconsole and a cartridge, for C11 and C++11.
//
// A cartridge is a dynamic library that exports brick_cartridge(). It links
// against nothing. A game is a state machine: the console calls `step` with
// each event, and `draw` when it wants the picture.
//
// A game must be deterministic. It uses no clock but BrickContext's, no
// randomness but brick_random(), no files, and no data outside what `create`
// returns. It may print. `brickconsole check` tests all this.
//
// Compatibility: BrickState, BrickVariant, BrickOption and BrickEvent never
// change. The structs that begin with `size` grow at the end only, and a
// cartridge that needs a newer field has a newer BRICK_ABI. The console loads
// its own version and all before it. It may send kinds of event and buttons
// that are not listed here: ignore them.
//
// Threads: one game is used by one thread at a time, though not always the same
// one. Different games may exist at once, and run on different threads. No
// exception or longjmp may leave a call.

#ifndef BRICK_H_
#define BRICK_H_

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
  BRICK_ABI = 2,
  BRICK_WIDTH = 10,
  BRICK_HEIGHT = 20,
  BRICK_SECOND = 60,        // In ticks.
  BRICK_CAPTION_SIZE = 256  // In bytes, with the final zero.
};

// Events ---------------------------------------------------------------------

enum {
  BRICK_ENTER = 0,    // The state has just been entered.
  BRICK_TICK = 1,     // A sixtieth of a second has passed.
  BRICK_PRESS = 2,    // `button` went down. It arrives between ticks.
  BRICK_REPEAT = 3,   // `button` is still down, and repeats.
  BRICK_RELEASE = 4,  // `button` went up.
  BRICK_POINT_AT = 5  // The mouse points at the cell `x`, `y`.
};

enum {
  BRICK_START = 0,
  BRICK_PAUSE = 1,      // The console's own: no game sees it.
  BRICK_TERMINATE = 2,  // Likewise.
  BRICK_LEFT = 3,
  BRICK_RIGHT = 4,
  BRICK_UP = 5,
  BRICK_DOWN = 6,
  BRICK_ACTION = 7,
  BRICK_ALT = 8,
  BRICK_AUX = 9,
  BRICK_EXTRA = 10  // Sent only to a cartridge that sets BRICK_TAKES_EXTRA.
};

// Fields that mean nothing for the kind are 0.
typedef struct BrickEvent {
  uint32_t kind;
  uint32_t button;
  int32_t x;
  int32_t y;
} BrickEvent;

// The console during a step ---------------------------------------------------

// The console adds the tunes for winning and losing by itself.
enum {
  BRICK_SOUND_MOVE = 0,
  BRICK_SOUND_TURN = 1,
  BRICK_SOUND_LAND = 2,
  BRICK_SOUND_SCORE = 3,
  BRICK_SOUND_CLEAR = 4,
  BRICK_SOUND_SHOOT = 5,
  BRICK_SOUND_HIT = 6,
  BRICK_SOUND_CRASH = 7,
  BRICK_SOUND_LEVEL_UP = 8,
  BRICK_SOUND_REFUSE = 9
};

// It lives for one call of `step`, as does `host`.
typedef struct BrickContext {
  // To read.
  uint32_t size;
  uint32_t variant;      // From 1.
  uint32_t start_level;  // As chosen in the menu.
  uint32_t player;       // Whose button the event is about: 1 or 2.
  uint32_t held;         // Bit `button` is set while that player has it down.
  uint32_t time;         // In ticks since the game began, without pauses.
  uint32_t entered;      // The time when the state was entered.

  // To read and write. The console keeps, saves and shows them.
  uint32_t score;  // With BRICK_RANK_TIME, in hundredths of a second.
  uint32_t level;  // Held to 1-`level_count`.
  uint32_t speed;  // Held to 99. While it is 0, the panel shows the level.

  // If a BRICK_TICK step sets `idle` and draws no random number, no more ticks
  // come until a button is used or the time is `wake`. They begin each step as
  // UINT32_MAX (never) and 0. The helpers below set them.
  uint32_t wake;
  uint32_t idle;

  // Call these during the step only, with `host`.
  void* host;
  // A seeded number from 0 to `bound` - 1. A bound of 0 gives 0.
  uint32_t (*random)(void* host, uint32_t bound);
  // Plays a BRICK_SOUND_ effect. One that the console lacks is silent.
  void (*sound)(void* host, uint32_t sound);
  // Plays one note, held to 20-8000 hertz and to ten seconds.
  void (*tone)(void* host, uint32_t hertz, uint32_t ticks);
  // Plays a tune once: up to 4 KiB of text such as "t180 c5/8 e5 g5 r c6/4.".
  // A bad note is a fault.
  void (*play)(void* host, const void* tune, size_t length);
  // Loops a tune under the effects, in place of any other. An empty one stops.
  void (*music)(void* host, const void* tune, size_t length);
  // The place, from 0, of the player's choice for the option in this place.
  uint32_t (*option)(void* host, uint32_t place);
  // Copies up to `room` bytes of what was last remembered, in this game or an
  // earlier one, and returns its whole length. It is empty at first.
  size_t (*memory)(void* host, void* buffer, size_t room);
  // Keeps up to 16 KiB for later games. More is a fault.
  void (*remember)(void* host, const void* bytes, size_t length);

  // To read.
  uint32_t level_count;  // Of this variant.
  uint32_t players;      // Of this variant: 1 or 2.
  uint32_t held_by[2];   // As `held`, for player 1 and for player 2.

  // To read and write. `score` is player 1's.
  uint32_t score_2;
} BrickContext;

// The picture -----------------------------------------------------------------

// A cell is one of these shapes or a glyph ('0'-'9', 'A'-'Z', ' ' or ASCII
// punctuation), and may be or-ed with one tint. Any other value is a fault.
typedef uint16_t BrickCell;

enum {
  BRICK_OFF = 0,
  BRICK_DIM = 1,
  BRICK_ON = 2,
  BRICK_BLINK = 3,
  BRICK_RED = 0x100,
  BRICK_GREEN = 0x200,
  BRICK_BLUE = 0x300,
  BRICK_YELLOW = 0x400,
  BRICK_PURPLE = 0x500,
  BRICK_CYAN = 0x600,
  BRICK_ORANGE = 0x700
};

enum {
  BRICK_QUEUE_LENGTH = 5,
  BRICK_STAT_COUNT = 4,
  BRICK_STAT_SIZE = 16  // In bytes, with the final zero.
};

// A statistic on the panel, in UTF-8. One with an empty name is not shown.
typedef struct BrickStat {
  char name[BRICK_STAT_SIZE];
  char value[BRICK_STAT_SIZE];
} BrickStat;

// It arrives blank, and lives for one call of `draw`. Rows are from the top.
typedef struct BrickScreen {
  uint32_t size;
  BrickCell field[BRICK_HEIGHT][BRICK_WIDTH];
  BrickCell next[4][4];
  BrickCell hold[4][4];
  uint32_t shows_hold;  // Not 0 to show the HOLD box.
  // A cell of the field, or both -1. With a cursor, the mouse points and
  // clicks.
  int32_t cursor_x;
  int32_t cursor_y;
  // UTF-8. There is room for four wrapped lines of 40 characters.
  char caption[BRICK_CAPTION_SIZE];

  // Since version 2. A tape's checks leave these two out, so a released game
  // can gain them. The queue is the coming pieces, the soonest first, and ends
  // with the last that is not blank.
  BrickCell queue[BRICK_QUEUE_LENGTH][4][4];
  BrickStat stats[BRICK_STAT_COUNT];

  // To read. Whose screen it is: 1, or with BRICK_TWO_SCREENS 2.
  uint32_t player;

  // The rows at the bottom of the field that the game doesn't use, up to 19.
  // The console rules them off. A tape's checks leave this out too.
  uint32_t unused_rows;
} BrickScreen;

// The description -------------------------------------------------------------

enum {
  BRICK_GOES_ON = 0,
  BRICK_WON = 1,  // With two players, these three hold for both.
  BRICK_LOST = 2,
  BRICK_DRAWN = 3,
  BRICK_WON_BY_1 = 4,  // Against the console, the same as BRICK_WON.
  BRICK_WON_BY_2 = 5   // Against the console, the same as BRICK_LOST.
};

// A state's number is its place in the table. A game begins in state 0, where
// it waits for BRICK_START.
typedef struct BrickState {
  const char* name;  // Unique, of 1-64 bytes.
  uint64_t next;     // BRICK_TO(a) | BRICK_TO(b); 0 in a final state.
  uint32_t ending;   // BRICK_GOES_ON, or how a final state ends the game.
} BrickState;

#define BRICK_TO(state) (UINT64_C(1) << (state))

enum {
  BRICK_RANK_SCORE = 0,  // The higher score is the better, however it ends.
  BRICK_RANK_TIME = 1,   // The quicker win is the better.
  BRICK_RANK_NONE = 2,   // No record is kept.
  BRICK_RANK_MOVES = 3   // The win with the lower score is the better.
};

typedef struct BrickVariant {
  const char* name;  // Unique, of 1-64 bytes. Records are kept by it.
  const char* help;  // Replaces the cartridge's, unless it is null or empty.
  uint32_t rank;
} BrickVariant;

enum {
  // Each level has a record, and after a win Start begins the next.
  BRICK_PUZZLE = 1,
  // Two people play it. It keeps no records.
  BRICK_TWO_PLAYERS = 2,
  // `draw` is called for each player. With one, the second is the console.
  BRICK_TWO_SCREENS = 4
};

// More about a variant.
typedef struct BrickDetails {
  uint32_t size;     // sizeof(BrickDetails)
  uint32_t levels;   // 1-99, or 0 for 10.
  uint32_t flags;    // Any of the three above.
  uint32_t options;  // Bit n is set if it offers the option in place n.
} BrickDetails;

// Each choice has records of its own. Without this, they share them.
enum { BRICK_CHANGES_RULES = 1 };

// A choice that the player makes before a game. Its words are like a
// cartridge's name.
typedef struct BrickOption {
  const char* name;
  const char* help;     // May be null.
  const char* choices;  // 1-32, with spaces between. The first is the default.
  uint32_t flags;       // 0 or BRICK_CHANGES_RULES.
} BrickOption;

enum {
  BRICK_KEEPS_PICTURE = 1,  // No curtain falls when the game ends.
  BRICK_UNREPEATABLE = 2,   // The same tape may give other frames.
  BRICK_TAKES_EXTRA = 4     // It is told of the button BRICK_EXTRA.
};

// Adds bytes to a saved game. They are copied before it returns.
typedef void (*BrickWrite)(void* out, const void* bytes, size_t length);

// It and all that it points to live, unchanged, as long as the library is
// loaded. Texts are UTF-8 with a final zero.
typedef struct BrickCartridge {
  uint32_t size;      // sizeof(BrickCartridge)
  uint32_t abi;       // BRICK_ABI
  const char* name;   // 1-64 of a-z, 0-9, - and _, with no - first.
  const char* title;  // For the menu, of 1-64 bytes.
  const char* help;   // The goal and the buttons, up to 4 KiB. May be null.
  const char* demo;   // A tape for the menu, up to 256 KiB. May be null.
  const BrickState* states;
  const BrickVariant* variants;
  uint32_t state_count;    // 1-64
  uint32_t variant_count;  // 1-99
  uint32_t flags;
  // Change it when games saved by earlier builds no longer make sense.
  uint32_t save_version;

  // Required. At any time. Returns a new game, which lives until `destroy`, or
  // null on failure. Next comes `load`, or BRICK_ENTER in state 0.
  void* (*create)(void);
  // Required. The last call for a game. It may not come if the process ends.
  void (*destroy)(void* game);
  // Required. For each event until the game has ended; a final state gets its
  // BRICK_ENTER and no more. Returns the state to be in. Another state than
  // `state` must be in its `next`, and gets BRICK_ENTER at once, up to 1,000
  // times in a row.
  uint32_t (*step)(void* game, uint32_t state, BrickEvent event,
                   BrickContext* cx);
  // Required. Between steps, any number of times. It must not change the game.
  void (*draw)(const void* game, uint32_t state, BrickScreen* screen);

  // Optional, as a pair. Between steps. Calls `write` with `out`, during this
  // call only, for up to 1 MiB in all. The console itself saves the state, the
  // generator and all in BrickContext.
  void (*save)(const void* game, BrickWrite write, void* out);
  // On a game fresh from `create`. The bytes live for this call, may be
  // unaligned, and come from a file. Returns false if they make no sense.
  bool (*load)(void* game, const void* bytes, size_t length);
  // Optional. Between steps. Returns an independent game, as from `create`,
  // that goes on exactly as this one would. Without it, `save` and `load`
  // serve.
  void* (*copy)(const void* game);
  // Optional. Right after any of the calls above, on the same thread. Returns
  // null, or why that call failed; the text lives until the next call. A
  // failure ends the game as a fault.
  const char* (*error)(void);

  // All the rest may be null or 0.
  const char* author;  // These three have up to 64 bytes each.
  const char* version;
  const char* licence;
  // One for each variant. Without them, each has ten levels and every option.
  const BrickDetails* details;
  const BrickOption* options;
  uint32_t option_count;  // Up to 32.
  uint32_t featured;      // The variant that the menu offers first, from 1.

  // For `brickconsole check`, which calls it once before its games and again
  // between them. Writes a line, as "FILE:LINE: TEXT", for each likely mistake
  // that play has shown since the first call: up to 16 KiB in all. It must not
  // change how any game goes.
  void (*notes)(BrickWrite write, void* out);
} BrickCartridge;

// The one symbol that a cartridge exports. It may be called more than once.
#ifdef _WIN32
__declspec(dllexport)
#elif defined(__GNUC__)
__attribute__((visibility("default")))
#endif
    const BrickCartridge* brick_cartridge(void);

// Helpers. They are no part of the binary interface. --------------------------

#define BRICK_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Defines brick_create, brick_destroy, brick_save and brick_load, to put in the
// description, for a game that is one struct without pointers. It starts as
// zeros and is saved byte for byte, so change `save_version` with the struct.
#define BRICK_PLAIN_GAME(Type)                                            \
  static void* brick_create(void) { return calloc(1, sizeof(Type)); }     \
  static void brick_destroy(void* game) { free(game); }                   \
  static void brick_save(const void* game, BrickWrite write, void* out) { \
    write(out, game, sizeof(Type));                                       \
  }                                                                       \
  static bool brick_load(void* game, const void* bytes, size_t length) {  \
    return length == sizeof(Type) && memcpy(game, bytes, length);         \
  }                                                                       \
  struct BrickEndsWithASemicolon

static inline bool brick_pressed(BrickEvent event, uint32_t button) {
  return event.kind == BRICK_PRESS && event.button == button;
}

// Whether the button was pressed or repeats.
static inline bool brick_pushed(BrickEvent event, uint32_t button) {
  return (event.kind == BRICK_PRESS || event.kind == BRICK_REPEAT) &&
         event.button == button;
}

// Whether the button is down. Of two opposite arrows, only the later counts.
static inline bool brick_held(const BrickContext* cx, uint32_t button) {
  return (cx->held >> button) & 1;
}

// The same for either player: 1 or 2.
static inline bool brick_held_by(const BrickContext* cx, uint32_t player,
                                 uint32_t button) {
  return (cx->held_by[player == 2] >> button) & 1;
}

// Adds to either player's score.
static inline void brick_add_score_for(BrickContext* cx, uint32_t player,
                                       uint32_t points) {
  uint32_t* score = player == 2 ? &cx->score_2 : &cx->score;
  *score = points > UINT32_MAX - *score ? UINT32_MAX : *score + points;
}

// The next three are true only on a BRICK_TICK, so that a press never hurries
// the game. Each has the console wake the game in time.

// Whether the game's time has come to `time`: a deadline.
static inline bool brick_reached(BrickEvent event, BrickContext* cx,
                                 uint64_t time) {
  if (cx->time < time && time < cx->wake) cx->wake = (uint32_t)time;
  return event.kind == BRICK_TICK && cx->time >= time;
}

// Whether `ticks` have passed since the state was entered.
static inline bool brick_after(BrickEvent event, BrickContext* cx,
                               uint32_t ticks) {
  return brick_reached(event, cx, (uint64_t)cx->entered + ticks);
}

// Whether the game's time is a multiple of `ticks`: a steady beat.
static inline bool brick_every(BrickEvent event, BrickContext* cx,
                               uint32_t ticks) {
  uint32_t past = ticks ? cx->time % ticks : 0;
  brick_reached(event, cx, (uint64_t)cx->time - past + (ticks ? ticks : 1));
  return event.kind == BRICK_TICK && past == 0;
}

// Says that there is nothing to do until a button is used or one of the timers
// that this step asked for is due, and returns `state`. A game that counts
// ticks or reads `time` by itself must not call it.
static inline uint32_t brick_idle(BrickContext* cx, uint32_t state) {
  cx->idle = 1;
  return state;
}

// A seeded number from 0 to `bound` - 1, each as likely.
static inline int brick_random(BrickContext* cx, int bound) {
  return (int)cx->random(cx->host, bound < 0 ? 0 : (uint32_t)bound);
}

static inline void brick_sound(BrickContext* cx, uint32_t sound) {
  cx->sound(cx->host, sound);
}

static inline void brick_tone(BrickContext* cx, uint32_t hertz,
                              uint32_t ticks) {
  cx->tone(cx->host, hertz, ticks);
}

static inline void brick_play(BrickContext* cx, const char* tune) {
  cx->play(cx->host, tune, strlen(tune));
}

static inline void brick_music(BrickContext* cx, const char* tune) {
  cx->music(cx->host, tune, strlen(tune));
}

static inline uint32_t brick_option(BrickContext* cx, uint32_t place) {
  return cx->option(cx->host, place);
}

// Fills a struct without pointers with what was last remembered, and the rest
// of it with zeros. So a later build may add fields at its end. Read it when it
// is needed: while a game was saved, later games may have changed it.
static inline void brick_memory(BrickContext* cx, void* value, size_t size) {
  memset(value, 0, size);
  cx->memory(cx->host, value, size);
}

static inline void brick_remember(BrickContext* cx, const void* value,
                                  size_t size) {
  cx->remember(cx->host, value, size);
}

// A figure that goes evenly from `first` at level 1 to `last` at level 10.
static inline uint32_t brick_pace(const BrickContext* cx, uint32_t first,
                                  uint32_t last) {
  uint64_t done = cx->level < 1 ? 0 : cx->level > 10 ? 9 : cx->level - 1;
  return (uint32_t)((first * (9 - done) + last * done + 4) / 9);
}

// Sets the level to the starting level, plus one for every `points` of the
// score. If it rises, BRICK_SOUND_LEVEL_UP plays.
static inline void brick_level_up_every(BrickContext* cx, uint32_t points) {
  uint64_t level = cx->start_level;
  level += cx->score / (points ? points : 1);
  if (level > cx->level_count) level = cx->level_count;
  if (level > cx->level) brick_sound(cx, BRICK_SOUND_LEVEL_UP);
  cx->level = (uint32_t)level;
}

// Sets a cell of the field. Beyond its edges it does nothing.
static inline void brick_set(BrickScreen* screen, int x, int y,
                             BrickCell cell) {
  if (x >= 0 && x < BRICK_WIDTH && y >= 0 && y < BRICK_HEIGHT) {
    screen->field[y][x] = cell;
  }
}

// Sets a rectangle of the field, from its top left corner.
static inline void brick_fill(BrickScreen* screen, int x, int y, int width,
                              int height, BrickCell cell) {
  for (int i = 0; width > 0 && i < width * height; ++i) {
    brick_set(screen, x + i % width, y + i / width, cell);
  }
}

// Adds a statistic to the panel, under those added before, if there is room.
static inline void brick_stat_text(BrickScreen* screen, const char* name,
                                   const char* value) {
  for (int i = 0; i < BRICK_STAT_COUNT; ++i) {
    BrickStat* stat = &screen->stats[i];
    if (stat->name[0]) continue;
    memset(stat, 0, sizeof(*stat));
    for (int n = 0; n < BRICK_STAT_SIZE - 1 && name[n]; ++n) {
      stat->name[n] = name[n];
    }
    for (int n = 0; n < BRICK_STAT_SIZE - 1 && value[n]; ++n) {
      stat->value[n] = value[n];
    }
    return;
  }
}

// The same for a number.
static inline void brick_stat(BrickScreen* screen, const char* name,
                              uint32_t value) {
  char digits[11] = {0};
  int first = 10;
  do {
    digits[--first] = (char)('0' + value % 10);
    value /= 10;
  } while (value);
  brick_stat_text(screen, name, digits + first);
}

// The glyph for a character: its capital, or '?' if it has none.
static inline BrickCell brick_glyph(char letter) {
  if (letter >= 'a' && letter <= 'z') return (BrickCell)(letter - 'a' + 'A');
  return (BrickCell)(letter >= ' ' && letter <= '~' ? letter : '?');
}

// Writes ASCII text as glyphs, a cell for each, rightwards from `x`, `y`.
static inline void brick_write_glyphs(BrickScreen* screen, int x, int y,
                                      const char* text) {
  for (; *text; ++text) brick_set(screen, x++, y, brick_glyph(*text));
}

// Not for games: it may change or go. The shape of a brick letter, as bit
// 5 * y + x for each brick, and its width from bit 28.
static inline uint32_t brick_private_shape(char letter) {
  static const uint32_t shapes['Z' - ' ' + 1] = {
      0x20000000, 0x10100421, 0x300000a5, 0x30201887, 0x30201887, 0x30508885,
      0x30201887, 0x10000021, 0x20208422, 0x20110841, 0x300288a0, 0x30011c40,
      0x20110000, 0x30001c00, 0x10100000, 0x30108884, 0x307294a7, 0x30710862,
      0x30709c87, 0x30721c87, 0x30421ca5, 0x30721c27, 0x30729c27, 0x30421087,
      0x30729ca7, 0x30721ca7, 0x10008020, 0x30201887, 0x30410444, 0x300380e0,
      0x30111041, 0x30201887, 0x30201887, 0x511fc544, 0x50f8be2f, 0x51e0843e,
      0x50f8c62f, 0x51f0bc3f, 0x5010bc3f, 0x51e8e43e, 0x5118fe31, 0x50e2108e,
      0x5064a11c, 0x51149d31, 0x51f08421, 0x5118d771, 0x511cd671, 0x50e8c62e,
      0x5010be2f, 0x5164d62e, 0x5114be2f, 0x50f8383e, 0x5042109f, 0x50e8c631,
      0x50454631, 0x511dd631, 0x51151151, 0x50421151, 0x51f1111f};
  BrickCell glyph = brick_glyph(letter);
  return shapes[(glyph <= 'Z' ? glyph : '?') - ' '];
}

// The columns that brick_big_text takes.
static inline int brick_big_text_width(const char* text) {
  int width = 0;
  for (; *text; ++text) width += (int)(brick_private_shape(*text) >> 28) + 1;
  return width ? width - 1 : 0;
}

// Writes ASCII text in brick letters, five rows high, from its top left corner.
// There are capitals, digits, the space and ! " % ' ( ) * + , - . / : < = > ?.
// Anything else has the shape of '?'.
static inline void brick_big_text(BrickScreen* screen, int x, int y,
                                  const char* text, BrickCell cell) {
  for (; *text; ++text) {
    uint32_t shape = brick_private_shape(*text);
    for (int i = 0; i < 25; ++i) {
      if ((shape >> i) & 1) brick_set(screen, x + i % 5, y + i / 5, cell);
    }
    x += (int)(shape >> 28) + 1;
  }
}

// Writes brick letters that have moved `steps` columns to the left. They begin
// just beyond the right edge, and again when all have left the field.
static inline void brick_scrolling_text(BrickScreen* screen, int y,
                                        uint32_t steps, const char* text,
                                        BrickCell cell) {
  uint32_t lap = (uint32_t)(brick_big_text_width(text) + BRICK_WIDTH);
  brick_big_text(screen, BRICK_WIDTH - (int)(steps % lap), y, text, cell);
}

// The character at `x`, `y` of a map that is `height` texts, one for each row.
// Off the map it is 0.
static inline char brick_map_at(const char* const* rows, int height, int x,
                                int y) {
  if (x < 0 || y < 0 || y >= height) return 0;
  for (int i = 0; i < x; ++i) {
    if (!rows[y][i]) return 0;
  }
  return rows[y][x];
}

// A camera, along one axis. `first` is the map's first column in sight, `size`
// its width, and `view` BRICK_WIDTH; or the same for rows. Returns `first`,
// moved as little as keeps `margin` cells in sight on each side of `target`,
// but never past an edge. A map that is smaller than the view is centred.
static inline int brick_follow(int first, int target, int margin, int size,
                               int view) {
  if (size <= view) return (size - view) / 2;
  if (margin > (view - 1) / 2) margin = (view - 1) / 2;
  if (margin < 0) margin = 0;
  if (first > target - margin) first = target - margin;
  if (first < target + margin + 1 - view) first = target + margin + 1 - view;
  if (first > size - view) first = size - view;
  return first < 0 ? 0 : first;
}

#ifdef __cplusplus
}  // extern "C"
#endif

#endif  // BRICK_H_
