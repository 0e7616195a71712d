#include "tests/support/fights.h"

#include <array>

namespace tsumego {
namespace {

constexpr std::string_view ko_for_an_eye = R"(
    +--------------
    | . X . x O O .
    | X X X O . O .
    | O O X X O O .
    | . O O O O . .)";

constexpr std::string_view double_ko = R"(
    ------------------------
    . O O x . X . X . x O O
    . O . O X X X X X O . O
    . O O X X O O O X X O O
    . . O O O O . O O O O .)";

constexpr std::string_view two_stage_ko = R"(
    +------------
    | . . O X O .
    | . X X X O .
    | x . X O O .
    | O X O O . .
    | . O O . . .
    | O O . . . .)";

constexpr std::string_view approach_ko = R"(
    +--------------
    | . . . X X O .
    | O x . X O O .
    | X X X X O . .
    | O O O O O . .)";

constexpr std::string_view ten_thousand_year_ko = R"(
    +--------------
    | . O . . X O .
    | . . O X X O .
    | X X X X O O .
    | O O O O O . .)";

constexpr std::string_view corner_ko = R"(
    +--------------
    | . . . X . O .
    | . X X X O O .
    | X X O O O . .
    | O O O . . . .)";

constexpr std::string_view snapback = R"(
    +--------------
    | . X . . x O .
    | X X X O x O .
    | O O X X O O .
    | . O O O O . .)";

constexpr std::string_view shortage_of_liberties = R"(
    +------------
    | . . . X O .
    | . . . X O .
    | X X X X O .
    | O O O O O .)";

constexpr std::string_view under_the_stones = R"(
    +--------------
    | . X . x x O .
    | X X O x x O .
    | O X X . O O .
    | O O X X O . .
    | . O O O O . .)";

constexpr std::string_view seki = R"(
    +----------------
    | . O O O . X O .
    | X X X X X X O .
    | O O O O O O O .)";

constexpr std::string_view seki_with_eyes = R"(
    +----------------
    | . O . X . X O .
    | O O X X X X O .
    | X X X O O O O .
    | O O O O . . . .)";

constexpr std::string_view bent_four = R"(
    +------------
    | O O . X O .
    | O X X X O .
    | . X . O O .
    | X X O O . .
    | O O O . . .)";

constexpr std::string_view two_target_chains = R"(
    +------------
    | . X . . O .
    | X . X X O .
    | X X O O O .
    | O O O . . .)";

constexpr std::string_view link = R"(
    +--------------
    | . X . . . X .
    | X X X O O X .
    | O O O O . . .)";

constexpr std::array fights{ko_for_an_eye,        double_ko, two_stage_ko,   approach_ko,
                            ten_thousand_year_ko, corner_ko, snapback,       shortage_of_liberties,
                            under_the_stones,     seki,      seki_with_eyes, bent_four,
                            two_target_chains,    link};

}  // namespace

std::span<const std::string_view> tricky_fights() { return fights; }

}  // namespace tsumego
