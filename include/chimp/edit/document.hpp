#pragma once

#include "chimp/edit/autosave.hpp"
#include "chimp/edit/draft.hpp"
#include "chimp/i18n/translator.hpp"
#include "chimp/session/job.hpp"

namespace chimp::edit {

inline constexpr i18n::Message default_level_name = i18n::message("My level");

files::Level blank_level(const std::string& name, const std::string& author);

struct DocumentFolders {
    std::filesystem::path levels; ///< The folder in which a new level is saved.
    std::filesystem::path drafts;
};

/// The things that saving would destroy by overwriting the file.
struct OverwriteRisks {
    bool other_level = false;    ///< The file exists, and this draft did not come from it.
    bool outside_change = false; ///< Another program has written the file since it was read.
    bool comments = false;

    bool any() const { return other_level || outside_change || comments; }
};

struct ReloadOutcome {
    bool file_has_changed = false;
    bool was_loaded = false;
    std::vector<files::Problem> problems; ///< The reasons why the file could not be read.
};

struct SaveOutcome {
    DraftOrigin origin;
    files::Level level; ///< The draft as it was when the save began.
    std::optional<std::string> error;
};

/// A draft and the file that it is saved to. Unsaved changes are autosaved to a separate file, and
/// come back after a crash. Writing is done in the background; only the destructor waits for it.
class Document {
public:
    /// Opens the file's autosaved draft if there is one, or else the file itself. If the path is
    /// empty or does not exist yet, it starts a new level by `author`.
    Document(DocumentFolders folders, const std::filesystem::path& file,
             const session::Wake& wake = {}, const std::string& author = {},
             const i18n::Translator& translator = {});
    ~Document();
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// Returns the reasons why the file could not be opened, in which case the draft is blank.
    const std::vector<files::Problem>& problems() const { return problems_; }
    bool recovered() const { return recovered_; }

    /// Counts the autosaved drafts that are not open in this editor or any other.
    std::size_t other_draft_count() const { return recoverable_drafts(folders_.drafts).size(); }

    Draft& draft() { return draft_; }
    const Draft& draft() const { return draft_; }
    const std::filesystem::path& file() const { return origin_.path; }
    bool unsaved() const { return draft_.level() != saved_; }

    /// Returns the level as it was when it was opened or last saved.
    const files::Level& saved() const { return saved_; }

    /// Call this when the file may have changed. Its new contents are loaded as a step that can be
    /// undone, unless the draft has unsaved changes.
    ReloadOutcome reload();

    /// Returns the file that the draft came from, or for a new level a file named after it.
    std::filesystem::path save_path() const;

    OverwriteRisks risks() const;

    /// Starts to write the draft with this par, which must be proved. No save may be under way.
    void begin_save(const std::filesystem::path& to, std::optional<int> par);
    bool is_saving() const { return save_job_.busy(); }

    /// Returns the outcome of a save exactly once, after the save has ended.
    std::optional<SaveOutcome> finish_save();

    void discard_changes();

    /// Autosaves any change in the background. Of a run of errors, only the first is returned.
    std::optional<std::string> autosave();

    /// Returns true until the autosave of the current draft has succeeded or failed.
    bool is_autosaving() const { return autosave_job_.busy() || draft_to_autosave() != autosaved_; }

    /// Makes the next autosave() try again if the last one failed.
    void retry_autosave() { autosaved_ = autosave_failed_ ? std::nullopt : autosaved_; }
    bool autosave_failed() const { return autosave_failed_; }

private:
    std::optional<AutosavedDraft> draft_to_autosave() const;

    i18n::Translator tr_;
    DocumentFolders folders_;
    AutosaveFile autosave_file_;
    DraftOrigin origin_;
    files::Level saved_;
    Draft draft_;
    std::vector<files::Problem> problems_;
    bool recovered_ = false;
    std::optional<AutosavedDraft> autosaved_; ///< The draft last sent to the autosave file.
    bool autosave_failed_ = false;
    session::Job<std::optional<std::string>> autosave_job_;
    session::Job<SaveOutcome> save_job_;
};

} // namespace chimp::edit
