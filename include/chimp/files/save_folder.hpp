#pragma once

#include "chimp/files/save.hpp"
#include "chimp/i18n/translator.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace chimp::files {

inline constexpr std::string_view save_file = "save.json";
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

    /// If the save is damaged, this renames it and reads the last good copy instead.
    Save load();

    /// Reads the save and changes no file. Returns nothing if it is out of reach, damaged or newer.
    std::optional<Save> peek() const;

    /// Merges the changes since the last load or store into the save that is on the disk now.
    /// Returns false if they could not be written, and the next store then includes them.
    bool store(const Save& save);

    /// Returns the size in bytes of the save file, as it was last written.
    std::size_t size() const { return written_text_.size(); }

    std::vector<SaveNotice> take_notices();

private:
    struct LoadedSave;

    LoadedSave find_save(bool in_play);
    LoadedSave read_save_file(const std::filesystem::path& file) const;
    bool write_merged(const Save& save);
    bool write_pending(const Save& save);
    bool report_failure(const SaveNotice& notice);

    std::filesystem::path folder_;
    std::size_t limit_;        ///< The size limit in bytes, for both reading and writing.
    Save stored_;              ///< The save as of the last load or successful store.
    std::string written_text_; ///< The text last written, which need not be parsed again.
    std::vector<SaveNotice> notices_;
    bool failure_reported_ = false;
};

} // namespace chimp::files
