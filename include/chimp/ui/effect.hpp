#pragma once

#include "chimp/rules/colour.hpp"

#include <string>
#include <variant>

// What the game asks of the platform.

namespace chimp::ui {

enum class Cue : std::uint8_t {
    pick_up, ///< Sings its colour.
    put_down,
    roll, ///< A tick for each cell crossed.
    squash,
    bump,
    pop,    ///< Sings the mix; a thud for mud.
    filter, ///< Sings the primary that came through.
    ice,
    ring_filled, ///< Sings its colour.
    undo,
    redo,
    dead_end,
    win,
    hint,
    click,
    land, ///< A ball lands in a tube; `step` is its height there, from 0.
    tube_full,
    banana,  ///< One is earned.
    chapter, ///< One is finished.
    hoot_hello,
    hoot_happy,
    hoot_curious,
};

struct Sound {
    Cue cue = Cue::click;
    Colour colour = Colour::none;
    int step = 0;

    friend bool operator==(const Sound&, const Sound&) = default;
};

struct CopyText {
    std::string text;
};

/// To be answered with Pasted.
struct AskClipboard {};

/// To be shown in the system's file manager.
struct ShowFolder {
    std::string uri;
};

struct Quit {};

using Effect = std::variant<Sound, CopyText, AskClipboard, ShowFolder, Quit>;

} // namespace chimp::ui
