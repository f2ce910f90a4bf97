#pragma once

#include "chimp/files/save.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>

// A player file carries one player to another computer. It is a save with the player's name in it,
// so a plain save can be imported too.

namespace chimp::files {

struct PlayerFile {
    std::string name; ///< This is empty if the player has none.
    Save save;
};

/// Leaves out the library, every path, and the settings that suit only this computer.
std::string player_file_text(const PlayerFile& player);

struct PlayerFileReading {
    std::optional<PlayerFile> player;
    std::string error;     ///< Why there is no player, for the one who chose the file.
    bool is_meant = false; ///< True if the file is meant as a player, even if it cannot be read.
};

PlayerFileReading read_player_file(const std::filesystem::path& path, const i18n::Translator& tr);

} // namespace chimp::files
