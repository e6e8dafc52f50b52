// xinput1_4.dll, with one pad. The file pad.txt has its buttons, in
// hexadecimal, and its stick's height; with no such file it is unplugged.

#include <stdio.h>
#include <windows.h>

typedef struct {
  DWORD packet;
  WORD buttons;
  BYTE triggers[2];
  SHORT axes[4];
} State;

__declspec(dllexport) DWORD WINAPI XInputGetState(DWORD slot, State* state) {
  FILE* file = slot == 0 ? fopen("pad.txt", "r") : NULL;
  if (!file) return ERROR_DEVICE_NOT_CONNECTED;
  *state = (State){0};
  fscanf(file, "%hx %hd", &state->buttons, &state->axes[1]);
  fclose(file);
  return ERROR_SUCCESS;
}
