#pragma once

#include "chimp/edit/own_packs.hpp"
#include "chimp/edit/pack_changes.hpp"
#include "chimp/session/job.hpp"

namespace chimp::edit {

/// A pack in the editor. Each change is written at once, in the background, one at a time.
class PackDocument {
public:
    PackDocument(const i18n::Translator& tr, const session::Wake& wake) : tr_(tr), job_(wake) {}

    const files::Pack& pack() const { return state_.pack; }

    /// The path is empty until the pack has been opened, and stays empty if opening fails.
    const std::filesystem::path& folder() const { return state_.folder; }

    bool can_restore_level() const { return state_.has_deletion; }

    // None of the begin functions may be called while is_busy() is true.
    void begin_new(const std::filesystem::path& save_folder, const std::string& title,
                   const std::string& author);
    /// A folder is edited where it is, and a pack file as a copy in the save folder.
    void begin_opening(const std::filesystem::path& save_folder, const std::filesystem::path& path);
    void begin(const PackChange& change);
    void begin_reading();

    bool is_busy() const { return job_.busy(); }

    /// Returns true once for each operation that has ended. pack() then matches the disk.
    bool finish();
    const std::optional<std::string>& last_error() const { return state_.error; }

private:
    struct PackState {
        std::filesystem::path folder;
        files::Pack pack;
        bool has_deletion = false;
        std::optional<std::string> error;
    };

    static PackState read_state(const std::filesystem::path& folder,
                                std::optional<std::string> error = std::nullopt);
    static PackState create_and_read(const PackFolderPlan& own);

    i18n::Translator tr_;
    PackState state_;
    session::Job<PackState> job_;
};

} // namespace chimp::edit
