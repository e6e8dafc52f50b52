// Makes a portable cartridge of one that is written against brick.h.
//
// `brickconsole export` links it with the game. It has the exports of
// docs/abi.md, and stands in for the system under the C library.

#include <stdio.h>
#include <wasi/api.h>

#include "brick.h"

#define IMPORT(name) __attribute__((import_module("brick"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

IMPORT(random) uint32_t brick_import_random(uint32_t bound);
IMPORT(sound) void brick_import_sound(uint32_t effect);
IMPORT(tone) void brick_import_tone(uint32_t hertz, uint32_t ticks);
IMPORT(play) void brick_import_play(const void* tune, size_t length);
IMPORT(music) void brick_import_music(const void* tune, size_t length);
IMPORT(option) uint32_t brick_import_option(uint32_t place);
IMPORT(memory) size_t brick_import_memory(void* buffer, size_t room);
IMPORT(remember) void brick_import_remember(const void* bytes, size_t length);
IMPORT(write) void brick_import_write(const void* bytes, size_t length);
IMPORT(print) void brick_import_print(const void* text, size_t length);
IMPORT(fail) _Noreturn void brick_import_fail(const void* text, size_t length);

static _Noreturn void fail(const char* text) {
  brick_import_fail(text, strlen(text));
}

// The context's functions take `host` first, and the imports don't. -----------

static uint32_t host_random(void* host, uint32_t bound) {
  return brick_import_random(bound);
}

static void host_sound(void* host, uint32_t effect) {
  brick_import_sound(effect);
}

static void host_tone(void* host, uint32_t hertz, uint32_t ticks) {
  brick_import_tone(hertz, ticks);
}

static void host_play(void* host, const void* tune, size_t length) {
  brick_import_play(tune, length);
}

static void host_music(void* host, const void* tune, size_t length) {
  brick_import_music(tune, length);
}

static uint32_t host_option(void* host, uint32_t place) {
  return brick_import_option(place);
}

static size_t host_memory(void* host, void* buffer, size_t room) {
  return brick_import_memory(buffer, room);
}

static void host_remember(void* host, const void* bytes, size_t length) {
  brick_import_remember(bytes, length);
}

static void host_write(void* out, const void* bytes, size_t length) {
  brick_import_write(bytes, length);
}

// The exports -----------------------------------------------------------------

static const BrickCartridge* cartridge;

// Ends the call as a fault if the game says that it has failed.
static void check_error(void) {
  const char* error = cartridge->error ? cartridge->error() : NULL;
  if (error) fail(error);
}

// The C library's start-up code, which runs the constructors of globals.
void _initialize(void);

EXPORT(brick_cartridge) const BrickCartridge* brick_export_cartridge(void) {
  if (cartridge) return cartridge;
  _initialize();
  cartridge = brick_cartridge();
  if (cartridge && !(cartridge->create && cartridge->step && cartridge->draw)) {
    fail("lacks one of the functions create, step and draw");
  }
  return cartridge;
}

EXPORT(brick_buffer) void* brick_export_buffer(size_t size) {
  static void* buffer;
  static size_t room;
  if (!buffer || size > room) {
    free(buffer);
    buffer = malloc(size ? size : 1);
    room = size;
  }
  return buffer;
}

EXPORT(brick_create) void* brick_export_create(void) {
  void* game = cartridge->create();
  check_error();
  return game;
}

EXPORT(brick_step)
uint32_t brick_export_step(void* game, uint32_t state, const BrickEvent* event,
                           BrickContext* cx) {
  cx->random = host_random;
  cx->sound = host_sound;
  cx->tone = host_tone;
  cx->play = host_play;
  cx->music = host_music;
  cx->option = host_option;
  cx->memory = host_memory;
  cx->remember = host_remember;
  uint32_t next = cartridge->step(game, state, *event, cx);
  check_error();
  return next;
}

EXPORT(brick_draw)
void brick_export_draw(const void* game, uint32_t state, BrickScreen* screen) {
  cartridge->draw(game, state, screen);
  check_error();
}

EXPORT(brick_save) void brick_export_save(const void* game) {
  cartridge->save(game, host_write, NULL);
  check_error();
}

EXPORT(brick_load)
uint32_t brick_export_load(void* game, const void* bytes, size_t length) {
  bool is_loaded = cartridge->load(game, bytes, length);
  check_error();
  return is_loaded;
}

// The system ------------------------------------------------------------------

// The C library would import these from WASI. Here standard output and standard
// error go to the console, and there are no files, variables or clocks.
#define WASI(name) __imported_wasi_snapshot_preview1_##name

int32_t WASI(fd_write)(int32_t file, const __wasi_ciovec_t* parts, size_t count,
                       size_t* written) {
  if (file != 1 && file != 2) return __WASI_ERRNO_BADF;
  *written = 0;
  for (size_t i = 0; i < count; ++i) {
    if (parts[i].buf_len) brick_import_print(parts[i].buf, parts[i].buf_len);
    *written += parts[i].buf_len;
  }
  return 0;
}

// To a terminal, the C library writes each line at once.
int32_t WASI(fd_fdstat_get)(int32_t file, __wasi_fdstat_t* status) {
  *status = (__wasi_fdstat_t){.fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE};
  return 0;
}

int32_t WASI(fd_fdstat_set_flags)(int32_t file, int32_t flags) {
  return __WASI_ERRNO_BADF;
}

int32_t WASI(fd_read)(int32_t file, void* parts, size_t count, size_t* read) {
  return __WASI_ERRNO_BADF;
}

int32_t WASI(fd_seek)(int32_t file, int64_t offset, int32_t whence, void* at) {
  return __WASI_ERRNO_BADF;
}

int32_t WASI(fd_close)(int32_t file) { return __WASI_ERRNO_BADF; }

int32_t WASI(fd_prestat_get)(int32_t folder, void* status) {
  return __WASI_ERRNO_BADF;
}

int32_t WASI(fd_prestat_dir_name)(int32_t folder, char* name, size_t room) {
  return __WASI_ERRNO_BADF;
}

int32_t WASI(path_open)(int32_t folder, int32_t lookup, const char* path,
                        size_t length, int32_t how, int64_t rights,
                        int64_t inherited, int32_t flags, int32_t* file) {
  return __WASI_ERRNO_NOENT;
}

int32_t WASI(environ_sizes_get)(size_t* count, size_t* size) {
  *count = 0;
  *size = 0;
  return 0;
}

int32_t WASI(environ_get)(char** variables, char* texts) { return 0; }

int32_t WASI(clock_time_get)(int32_t clock, int64_t precision, void* time) {
  fail("asked for the time of day; a game's only clock is its context's");
}

_Noreturn void WASI(proc_exit)(int32_t status) { fail("called exit()"); }

_Noreturn void __assert_fail(const char* condition, const char* file, int line,
                             const char* function) {
  char text[512];
  snprintf(text, sizeof(text), "failed an assertion at %s:%d: %s", file, line,
           condition);
  fail(text);
}
