#pragma once

#include "chimp/files/save.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace chimp::files {

inline constexpr std::size_t max_save_bytes = std::size_t{64} << 20;

/// Two sentences that tell the player about trouble with the save. They are translated when shown.
struct SaveNotice {
    i18n::Message problem;
    i18n::Message consequence;
    std::string detail; ///< The text for the placeholder, if either sentence has one.
};

std::string notice_text(const i18n::Translator& tr, const SaveNotice& notice);

/// The save on the disk, which other running copies of the game may share. Nothing here throws, or
/// waits long for another copy: trouble becomes a notice for the player.
class SaveFolder {
public:
    explicit SaveFolder(std::filesystem::path folder, std::size_t limit = max_save_bytes)
        : folder_(std::move(folder)), limit_(limit) {}

    /// A damaged save is set aside, and the last good copy is read instead.
    Save load();

    /// Writes what has changed since the last load or store into what the disk holds now.
    /// Returns false if it is not on the disk; the next store then includes those changes.
    bool store(const Save& save);

    /// Of the save's file, as it was last written.
    std::size_t size() const { return written_.size(); }

    std::vector<SaveNotice> take_notices();

private:
    struct Found;

    Found find_save(bool in_play);
    Found examine(const std::filesystem::path& file) const;
    bool write_whole(const Save& save);
    bool write_pending(const Save& save);
    bool cannot_save(const SaveNotice& notice);

    std::filesystem::path folder_;
    std::size_t limit_; ///< The most bytes that are read, and so the most that are written.
    Save stored_;
    std::string written_; ///< The text of the last store, which need not be checked again.
    std::vector<SaveNotice> notices_;
    bool told_cannot_save_ = false;
};

} // namespace chimp::files
