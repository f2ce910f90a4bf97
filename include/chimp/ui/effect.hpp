#pragma once

#include "chimp/rules/colour.hpp"

#include <string>
#include <variant>

// An Effect is something that the game asks the platform to do, such as to play a sound.

namespace chimp::ui {

enum class Cue : std::uint8_t {
    pick_up, ///< This plays the notes of the ball's colour.
    put_down,
    roll, ///< This ticks once for each cell that the ball crosses.
    squash,
    bump,
    pop,    ///< This plays the notes of the mixed colour, or a thud for mud.
    filter, ///< This plays the note of the primary that came through.
    ice,
    ring_filled, ///< This plays the notes of the ring's colour.
    undo,
    redo,
    dead_end,
    win,
    hint,
    click,
    land, ///< A ball lands in a tube; `step` is its height there, from 0.
    tube_full,
    banana,  ///< The player has earned a banana.
    chapter, ///< The player has finished a chapter.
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

/// The platform answers this with a Pasted intent.
struct AskClipboard {};

/// The platform opens this folder in the system's file manager.
struct ShowFolder {
    std::string uri;
};

/// A browser shows its file picker, and sends a Picked intent if the player chooses a file.
struct AskFile {};

/// A browser hands the player a copy of the game's page, which opens this pack.
struct SavePage {
    std::string file_name;
    std::string pack_file;
};

struct Quit {};

using Effect = std::variant<Sound, CopyText, AskClipboard, ShowFolder, AskFile, SavePage, Quit>;

} // namespace chimp::ui
