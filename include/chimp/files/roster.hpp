#pragma once

#include "chimp/files/save_paths.hpp"
#include "chimp/files/save_text.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

inline constexpr int roster_format = 1;
inline constexpr std::size_t max_player_name = 30; ///< This counts code points.

/// Tidies a name as it was typed. Returns nothing if it is then empty, too long or not UTF-8.
std::optional<std::string> tidy_player_name(std::string_view typed);

/// A player is known by the number of their first save, which never changes.
using PlayerId = SaveNumber;

struct Player {
    std::string name; ///< This is empty until the player is given one.

    /// This is never empty. Each Start again adds a save, and the last is the one in use.
    std::vector<SaveNumber> saves{first_save};

    bool is_removed = false;

    PlayerId id() const { return saves.front(); }
    SaveNumber save() const { return saves.back(); }
    bool has_started_again() const { return saves.size() > 1; }

    friend bool operator==(const Player&, const Player&) = default;
};

/// Everyone who has played in one save folder. At least one of them is not removed.
struct Roster {
    std::vector<Player> players{Player{}};
    PlayerId last = first_save; ///< The player who was chosen last.

    std::vector<Player> present() const;
    std::vector<Player> removed() const;

    /// These return null if there is no such player.
    Player* find(PlayerId id);
    const Player* find(PlayerId id) const;

    /// Returns the last player or, if they were removed, the first who is present.
    Player last_player() const;

    friend bool operator==(const Roster&, const Roster&) = default;
};

struct ParsedRoster {
    SaveState state = SaveState::good;
    std::optional<Roster> roster; ///< This is empty if it is damaged, or too new to be read.
};

/// Accepts any bytes, and never throws.
ParsedRoster parse_roster(std::string_view bytes);

std::string roster_text(const Roster& roster);

} // namespace chimp::files
