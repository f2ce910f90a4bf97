#pragma once

#include "kit/environment.hpp"

namespace chimp::ui {

/// A level is hard if its par is at least this.
inline constexpr int least_hard_par = 10;

enum class Feat : std::uint8_t { solved, par, first_hard_banana };

struct Praise {
    i18n::Message title;
    Antic cheer = Antic::hop;
};

/// Chooses among the ways to greet this feat. The same board and number of moves always get the
/// same one.
Praise praise_for(Feat feat, std::string_view board_code, int moves);

} // namespace chimp::ui
