// A BrickGame library in C++: a dot that starts out to the right, steps every
// half second, and runs twice as fast while Action is held.
#include <chrono>
#include <random>

enum UserAction_t { Start, Pause, Terminate, Left, Right, Up, Down, Action };

struct GameInfo_t {
  int **field, **next;
  int score, high_score, level, speed, pause;
};

namespace s21 {

// Its members have the interface's names, but can't be called without it.
class Worm {
 public:
  Worm();
  void userInput(UserAction_t action, bool hold);
  GameInfo_t updateCurrentState();

 private:
  using Clock = std::chrono::steady_clock;
  int cells_[20][10] = {}, *rows_[20] = {};
  int x_ = 0, y_ = 10, dx_ = 1, dy_ = 0, apple_ = 0;
  bool started_ = false, boosted_ = false, over_ = false;
  Clock::time_point stepped_ = Clock::now();
};

Worm::Worm() : apple_(std::random_device()() % 50) {
  for (int y = 0; y < 20; y++) rows_[y] = cells_[y];
}

void Worm::userInput(UserAction_t action, bool hold) {
#ifdef WAITS
  if (action >= Left && action <= Down) started_ = true;
#else
  if (action == Start) started_ = true;
#endif
  if (action == Action) boosted_ = hold;
  if (dy_ && (action == Left || action == Right)) {
    dx_ = action == Left ? -1 : 1, dy_ = 0;
  }
  if (dx_ && (action == Up || action == Down)) {
    dx_ = 0, dy_ = action == Up ? -1 : 1;
  }
}

GameInfo_t Worm::updateCurrentState() {
  const std::chrono::milliseconds step(boosted_ ? 250 : 500);
  if (started_ && !over_ && Clock::now() - stepped_ >= step) {
    stepped_ = Clock::now();
    cells_[y_][x_] = 0;
    over_ = x_ + dx_ < 0 || x_ + dx_ > 9 || y_ + dy_ < 0 || y_ + dy_ > 19;
    if (!over_) x_ += dx_, y_ += dy_;
  }
  cells_[apple_ / 10][apple_ % 10] = 2;
  cells_[y_][x_] = 1;
  return {rows_, nullptr, 0, 0, over_ ? -1 : 1, 1, 0};
}

namespace api {

static Worm worm;

void userInput(UserAction_t action, bool hold) { worm.userInput(action, hold); }

GameInfo_t updateCurrentState() { return worm.updateCurrentState(); }

}  // namespace api
}  // namespace s21
