#pragma once

#include "chimp/edit/own_packs.hpp"
#include "chimp/edit/pack_changes.hpp"
#include "chimp/session/job.hpp"

namespace chimp::edit {

/// A pack in the editor. Each change is written at once, in the background, one at a time.
class PackDocument {
public:
    explicit PackDocument(const session::Wake& wake) : job_(wake) {}

    const files::Pack& pack() const { return state_.pack; }

    /// It is empty until the pack has been opened, and stays so if it could not be.
    const std::filesystem::path& folder() const { return state_.folder; }

    bool can_restore_level() const { return state_.has_deletion; }

    // None of these may begin while it is busy.
    void begin_new(const std::filesystem::path& save_folder, const std::string& title,
                   const std::string& author);
    /// A folder is edited where it is, and a pack file as a copy in the save folder.
    void begin_opening(const std::filesystem::path& save_folder, const std::filesystem::path& path);
    void begin(const PackChange& change);
    void begin_reading();

    bool is_busy() const { return job_.busy(); }

    /// True, once, when what was begun has ended. pack() is then as the disk has it.
    bool finish();

    /// Of what has last ended.
    const std::optional<std::string>& error() const { return state_.error; }

private:
    struct State {
        std::filesystem::path folder;
        files::Pack pack;
        bool has_deletion = false;
        std::optional<std::string> error;
    };

    static State state_of(const std::filesystem::path& folder,
                          std::optional<std::string> error = std::nullopt);
    static State state_after_making(const OwnPack& own);

    State state_;
    session::Job<State> job_;
};

} // namespace chimp::edit
