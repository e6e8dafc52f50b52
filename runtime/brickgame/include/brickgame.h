// Any brickconsole cartridge behind the BrickGame course's interface.
//
// The environment chooses the game, at the first call and at a Start that
// follows Terminate:
//
//   BRICKGAME_CARTRIDGE  a name on the shelf or a library's path; tetris
//   BRICKGAME_VARIANT    from 1; 1
//   BRICKGAME_SEED       fixes the random numbers
//   BRICKCONSOLE_HOME    where scores are kept, if not with the console's own
//
// The game keeps the real time, however often it is called. A new high score is
// stored at once. Both functions may be called from any thread.
#ifndef BRICKGAME_H_
#define BRICKGAME_H_

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
  Start,      // Begins a game, or resumes one. Ignored during play.
  Pause,      // Pauses and resumes. It begins a game too.
  Terminate,  // Ends the game and frees it. Only Start acts after it.
  Left,
  Right,
  Up,
  Down,
  Action
} UserAction_t;

// The cells belong to the library: never free them. They stay readable for
// good, and the next update overwrites them. Both pointers are null after
// Terminate, and if the cartridge can't be loaded; standard error says why.
typedef struct {
  int** field;  // 20 rows of 10, the top one first. A cell is 0 or 1.
  int** next;   // 5 rows of 5. The preview is in the first 4 of each.
  int score;
  int high_score;
  int level;  // 1 to 10.
  int speed;  // A rank, from 1.
  int pause;  // 1 while paused, 2 once the game is over, otherwise 0.
} GameInfo_t;

// Taps a button once, whatever `hold` is. Any other value of `action` is
// ignored.
void userInput(UserAction_t action, bool hold);

// The game as it stands now. The field is blank until Start.
GameInfo_t updateCurrentState(void);

#ifdef __cplusplus
}
#endif

#endif  // BRICKGAME_H_
