#include <tsumego/tsumego.h>

#include <iostream>

int main() {
  const char* const problem = R"(
$$B Black to live
$$ +------------
$$ | . . . X O .
$$ | X X X X O .
$$ | O O O O O .)";

  for (const tsumego::api::Answer& answer : tsumego::api::solve(problem, {.seconds = 5})) {
    if (!answer.error.empty()) {
      std::cerr << answer.error << '\n';
      return 1;
    }
    std::cout << answer.verdict << '\n';
  }
}
