#pragma once

#include "chimp/files/save.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace chimp::files {

/// The save on the disk, which other running copies of the game may share. Nothing here throws:
/// trouble becomes a notice for the player.
class SaveFolder {
public:
    explicit SaveFolder(std::filesystem::path folder);

    /// A damaged save is set aside, and the last good copy is read instead.
    Save load();

    /// Writes what has changed since the last load or store into what the disk holds now.
    /// Returns false if it is not on the disk; the next store then includes those changes.
    bool store(const Save& save);

    std::vector<std::string> take_notices();

private:
    struct Found;

    Found find_save();
    Found examine(const std::filesystem::path& file);
    bool cannot_save(const std::string& why);

    std::filesystem::path folder_;
    Save stored_;
    std::string written_; ///< The text of the last store, which need not be checked again.
    std::vector<std::string> notices_;
    bool told_cannot_save_ = false;
};

} // namespace chimp::files
