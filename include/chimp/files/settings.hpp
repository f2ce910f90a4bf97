#pragma once

#include <map>
#include <string>
#include <vector>

namespace chimp::files {

inline constexpr int max_volume = 100;

/// Maps the name of each action that the player has rebound to the names of its keys.
using KeyBindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
    int volume = 70; ///< The master volume, from 0 to max_volume.
    bool muted = false;
    bool full_screen = false;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool hide_fewest = false;
    bool fewest_once_solved = true; ///< Unless it is hidden, Fewest waits until a level is solved.
    bool dead_end_warnings = true;
    KeyBindings keys;
    int window_width = 0; ///< The width, or 0 until the window has been given a size.
    int window_height = 0;
    int endless_primaries = 3;  ///< 3, or 4 to deal with white, or 5 to deal with black too.
    bool has_met_white = false; ///< True once a board with white or black has been opened.
    std::string author;         ///< The author last typed, which new levels and packs get.
    int music_volume = 60;      ///< The music's share of `volume`, from 0 to max_volume.
    int text_size = 100;        ///< The size of text, as a percentage of the usual size.
    std::string hat;            ///< The name of the scene whose hat the chimp wears, if any.
    std::string language;       ///< A language's code, or empty for the system's language.
    std::string painted_tubes;  ///< The board that is being painted in Solve my board.
    std::string browsed_folder; ///< The last folder of Open or Save as, as a stored_path().

    /// The names that the painted board's text gave its colours, by letter in `painted_tubes`.
    std::map<std::string, std::string> painted_labels;

    // These are the values last chosen on Ball Sort's Any size screen.
    int sort_colours = 8;
    int sort_capacity = 4;
    int sort_spares = 2;

    // These record the remarks that the chimp makes only once.
    bool was_told_of_fewest = false;
    bool was_told_of_less_help = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace chimp::files
