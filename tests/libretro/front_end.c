// A libretro front end with no screen, built against the real libretro.h.
//
//   front_end CORE SAVE_FOLDER [CONTENT] <SCRIPT
//
// A line of the script is one of:
//
//   hold PORT BUTTONS   from now on these are down, as in "a+left" or "none"
//   run N               prints "frame PICTURE SOUND PEAK" for each frame
//   enable BITS         the answer to GET_AUDIO_VIDEO_ENABLE
//   save FILE           prints "saved OK SIZE"
//   load FILE           prints "loaded OK"
//   shot FILE           writes the last picture as a PPM
//   reset
#include <dlfcn.h>
#include <libretro.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The header gives each function's type.
#define CORE(name) ((__typeof__(&name))Symbol(#name))
#define BUTTON(name, id) [RETRO_DEVICE_ID_JOYPAD_##id] = name

enum { kButtons = 16, kPorts = 2, kMostBytes = 4 << 20 };

static const char *const kNames[kButtons] = {
    BUTTON("a", A),          BUTTON("b", B),         BUTTON("x", X),
    BUTTON("y", Y),          BUTTON("up", UP),       BUTTON("down", DOWN),
    BUTTON("left", LEFT),    BUTTON("right", RIGHT), BUTTON("l", L),
    BUTTON("r", R),          BUTTON("l2", L2),       BUTTON("r2", R2),
    BUTTON("l3", L3),        BUTTON("r3", R3),       BUTTON("start", START),
    BUTTON("select", SELECT)};

static void *library;
static const char *save_folder;
static int enabled = 3;
static bool held[kPorts][kButtons], polled[kPorts][kButtons];
static struct retro_system_av_info av;
static uint32_t *picture;
static int pictures;
static uint64_t sound;
static size_t samples;
static int peak;
static char bytes[kMostBytes];

static void Require(bool holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "front_end: failed: %s\n", what);
    exit(1);
  }
}

static void *Symbol(const char *name) {
  void *symbol = dlsym(library, name);
  Require(symbol, name);
  return symbol;
}

static uint64_t Mix(uint64_t hash, uint32_t value) {
  return (hash ^ value) * 0x100000001b3 + 1;
}

static void Log(enum retro_log_level level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  printf("log %s ", level == RETRO_LOG_WARN ? "warning" : "other");
  vprintf(format, arguments);
  va_end(arguments);
}

static bool Environment(unsigned command, void *data) {
  switch (command) {
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME:
      printf("no-content %d\n", *(const bool *)data);
      return true;
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
      return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
      for (const struct retro_input_descriptor *it = data; it->description;
           it++) {
        Require(it->device == RETRO_DEVICE_JOYPAD && it->id < kButtons, "pad");
        printf("button %u %s %s\n", it->port, kNames[it->id], it->description);
      }
      return true;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
      *(const char **)data = *save_folder ? save_folder : NULL;
      return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
      printf("message %s\n", ((const struct retro_message *)data)->msg);
      return true;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
      ((struct retro_log_callback *)data)->log = Log;
      return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
      *(int *)data = enabled;
      return true;
    default:
      return false;
  }
}

static void Video(const void *data, unsigned width, unsigned height,
                  size_t pitch) {
  Require(width == av.geometry.base_width && height == av.geometry.base_height,
          "the picture has the size that the core gave");
  pictures++;
  for (unsigned y = 0; data && y < height; y++) {
    memcpy(picture + y * width, (const char *)data + y * pitch, width * 4);
  }
}

static void Sample(int16_t left, int16_t right) {
  sound = Mix(Mix(sound, (uint16_t)left), (uint16_t)right);
  if (abs(left) > peak) peak = abs(left);
  samples++;
}

static size_t Samples(const int16_t *data, size_t count) {
  for (size_t i = 0; i < count; i++) Sample(data[2 * i], data[2 * i + 1]);
  return count;
}

static void Poll(void) { memcpy(polled, held, sizeof held); }

static int16_t Input(unsigned port, unsigned device, unsigned index,
                     unsigned id) {
  return port < kPorts && device == RETRO_DEVICE_JOYPAD && index == 0 &&
         id < kButtons && polled[port][id];
}

static size_t Pixels(void) {
  return av.geometry.base_width * av.geometry.base_height;
}

static void RunFrame(void) {
  pictures = peak = sound = samples = 0;
  CORE(retro_run)();
  Require(pictures == 1, "a frame has one picture");
  Require(samples * av.timing.fps == av.timing.sample_rate,
          "a frame has its share of the samples");
  uint64_t hash = 0;
  for (size_t i = 0; i < Pixels(); i++) hash = Mix(hash, picture[i]);
  printf("frame %016llx %016llx %d\n", (unsigned long long)hash,
         (unsigned long long)sound, peak);
}

static void Hold(unsigned port, char *names) {
  Require(port < kPorts, "a port");
  memset(held[port], 0, sizeof held[port]);
  for (char *name = strtok(names, "+"); name; name = strtok(NULL, "+")) {
    for (int id = 0; id < kButtons; id++) {
      held[port][id] |= strcmp(name, kNames[id]) == 0;
    }
  }
}

static FILE *Open(const char *path, const char *mode) {
  FILE *file = fopen(path, mode);
  Require(file, path);
  return file;
}

// Into `bytes`. Returns how many there are.
static size_t Read(const char *path) {
  FILE *file = Open(path, "rb");
  size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);
  return size;
}

static void Save(const char *path) {
  size_t size = CORE(retro_serialize_size)();
  Require(size <= sizeof bytes, "the state has room");
  memset(bytes, 0xaa, size);
  printf("saved %d %zu\n", CORE(retro_serialize)(bytes, size), size);
  FILE *file = Open(path, "wb");
  fwrite(bytes, 1, size, file);
  fclose(file);
}

static void Shot(const char *path) {
  FILE *file = Open(path, "wb");
  fprintf(file, "P6 %u %u 255\n", av.geometry.base_width,
          av.geometry.base_height);
  for (size_t i = 0; i < Pixels(); i++) {
    for (int shift = 16; shift >= 0; shift -= 8) {
      fputc(picture[i] >> shift, file);
    }
  }
  fclose(file);
}

static void Follow(const char *line) {
  char word[256];
  unsigned number;
  if (sscanf(line, " hold %u %255s", &number, word) == 2) {
    Hold(number, word);
  } else if (sscanf(line, " run %u", &number) == 1) {
    while (number--) RunFrame();
  } else if (sscanf(line, " enable %u", &number) == 1) {
    enabled = number;
  } else if (sscanf(line, " save %255s", word) == 1) {
    Save(word);
  } else if (sscanf(line, " load %255s", word) == 1) {
    printf("loaded %d\n", CORE(retro_unserialize)(bytes, Read(word)));
  } else if (sscanf(line, " shot %255s", word) == 1) {
    Shot(word);
  } else if (strstr(line, "reset")) {
    CORE(retro_reset)();
  } else {
    Require(strspn(line, " \n") == strlen(line), line);
  }
}

static bool Start(const char *content) {
  Require(CORE(retro_api_version)() == RETRO_API_VERSION, "the API's version");
  struct retro_system_info info;
  CORE(retro_get_system_info)(&info);
  printf("core %s %s %s %d\n", info.library_name, info.library_version,
         info.valid_extensions, info.need_fullpath);
  CORE(retro_set_environment)(Environment);
  CORE(retro_init)();
  CORE(retro_set_video_refresh)(Video);
  CORE(retro_set_audio_sample)(Sample);
  CORE(retro_set_audio_sample_batch)(Samples);
  CORE(retro_set_input_poll)(Poll);
  CORE(retro_set_input_state)(Input);
  Require(!CORE(retro_load_game_special)(1, NULL, 0), "no special game loads");
  struct retro_game_info game = {content, bytes, content ? Read(content) : 0,
                                 NULL};
  if (!CORE(retro_load_game)(content ? &game : NULL)) return false;
  // The content lasts only for that call.
  memset(bytes, 0, game.size);

  CORE(retro_set_controller_port_device)(0, RETRO_DEVICE_JOYPAD);
  CORE(retro_cheat_reset)();
  CORE(retro_cheat_set)(0, true, "code");
  Require(CORE(retro_get_region)() == RETRO_REGION_NTSC, "the region");
  Require(!CORE(retro_get_memory_data)(RETRO_MEMORY_SAVE_RAM) &&
              !CORE(retro_get_memory_size)(RETRO_MEMORY_SAVE_RAM),
          "there is no save RAM");
  CORE(retro_get_system_av_info)(&av);
  printf("screen %ux%u %.3f %g %g\n", av.geometry.base_width,
         av.geometry.base_height, av.geometry.aspect_ratio, av.timing.fps,
         av.timing.sample_rate);
  picture = calloc(Pixels(), sizeof *picture);
  return true;
}

int main(int count, char **arguments) {
  Require(count >= 3, "usage: front_end CORE SAVE_FOLDER [CONTENT] <SCRIPT");
  library = dlopen(arguments[1], RTLD_NOW);
  Require(library, dlerror());
  save_folder = arguments[2];
  if (Start(arguments[3])) {
    char line[512];
    while (fgets(line, sizeof line, stdin)) Follow(line);
    CORE(retro_unload_game)();
  } else {
    puts("refused content");
  }
  CORE(retro_deinit)();
  dlclose(library);
  free(picture);
}
