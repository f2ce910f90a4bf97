#pragma once

#include <map>
#include <string>
#include <vector>

namespace chimp::files {

inline constexpr int max_volume = 100;

/// An action's name, and the names of its keys. Only the actions that the player has rebound.
using KeyBindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
    int volume = 70; ///< From 0 to max_volume.
    bool muted = false;
    bool full_screen = false;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool hide_fewest = false;
    bool dead_end_warnings = true;
    KeyBindings keys;
    int window_width = 0; ///< 0 until a window has been sized.
    int window_height = 0;
    int endless_primaries = 3;  ///< 4 deals with white, and 5 with black too.
    bool has_met_white = false; ///< Or black: a board with either has been opened.
    std::string author;         ///< Of the next new level or pack: the last that was typed.
    int music_volume = 60;      ///< From 0 to max_volume, as a share of `volume`.
    std::string hat;            ///< The name of the scene whose hat the chimp wears, if any.
    std::string painted_tubes;  ///< The board that is being painted in Solve my board.
    std::string browsed_folder; ///< The stored_path() where Open and Save as were last used.

    /// What the writer of the painted board called its colours, by their letters in
    /// `painted_tubes`.
    std::map<std::string, std::string> painted_labels;

    // The last choice for Ball Sort's Any size.
    int sort_colours = 8;
    int sort_capacity = 4;
    int sort_spares = 2;

    // What the chimp says only once.
    bool was_told_of_fewest = false;
    bool was_told_of_less_help = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace chimp::files
