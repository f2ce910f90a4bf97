#include "chimp/edit/document.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <utility>

namespace chimp::edit {
namespace {

namespace fs = std::filesystem;

std::string initial_name(const i18n::Translator& tr, const fs::path& file) {
    return file.empty() ? tr(default_level_name) : files::printable(files::to_text(file.stem()));
}

} // namespace

files::Level blank_level(const std::string& name, const std::string& author) {
    constexpr int side = 5;
    return {.puzzle = {Board(side, side)}, .name = name, .author = author};
}

Document::Document(DocumentFolders folders, const fs::path& file, const session::Wake& wake,
                   const std::string& author, const i18n::Translator& translator)
    : tr_(translator), folders_(std::move(folders)),
      autosave_file_(folders_.drafts, file), origin_{file},
      saved_(blank_level(initial_name(translator, file), author)), draft_(saved_),
      autosaved_(autosave_file_.read()), autosave_job_(wake), save_job_(wake) {
    const files::FileContents contents = files::read_file(file, files::max_level_bytes);
    if (!file.empty() && !contents.missing) {
        const files::LevelReading reading = contents.bytes
                                                ? files::parse_level(*contents.bytes, saved_.name)
                                                : files::read_level(file);
        if (reading.draft) {
            saved_ = *reading.draft;
            draft_ = Draft(saved_);
            origin_.fingerprint = files::fingerprint(contents.bytes.value_or(""));
        } else {
            problems_ = reading.errors;
        }
    }
    if (autosaved_) {
        draft_.change(autosaved_->level);
        draft_.begin_undo_step();
        recovered_ = unsaved();
        origin_.fingerprint = recovered_ ? autosaved_->origin.fingerprint : origin_.fingerprint;
        problems_.clear();
    }
}

Document::~Document() {
    save_job_.wait();
    finish_save();
    autosave_job_.wait();
    if (autosave_job_.take().value_or(std::nullopt) || autosave_failed_ ||
        draft_to_autosave() != autosaved_) {
        // A destructor has no way to report that this last autosave failed.
        static_cast<void>(autosave_file_.write(draft_to_autosave()));
    }
}

std::optional<AutosavedDraft> Document::draft_to_autosave() const {
    return unsaved() ? std::optional(AutosavedDraft{draft_.level(), origin_}) : std::nullopt;
}

std::optional<std::string> Document::autosave() {
    std::optional<std::string> new_error;
    if (const auto error = autosave_job_.take()) {
        new_error = autosave_failed_ ? std::nullopt : *error;
        autosave_failed_ = error->has_value();
    }
    if (!autosave_job_.busy() && draft_to_autosave() != autosaved_) {
        autosaved_ = draft_to_autosave();
        autosave_job_.start([&autosave_file = autosave_file_,
                             draft = autosaved_](const std::atomic<bool>& /*cancelled*/) {
            return autosave_file.write(draft);
        });
    }
    return new_error;
}

fs::path Document::save_path() const {
    return file().empty()
               ? files::as_on_disk(folders_.levels / files::json_file_name(draft_.level().name))
               : file();
}

ReloadOutcome Document::reload() {
    const std::optional<std::string> bytes = files::read_file(file(), files::max_level_bytes).bytes;
    if (!bytes || is_saving() || files::fingerprint(*bytes) == origin_.fingerprint) {
        return {};
    }
    const files::LevelReading reading = files::parse_level(*bytes, saved_.name);
    if (unsaved() || !reading.draft) {
        return {.file_has_changed = true,
                .problems = reading.draft ? std::vector<files::Problem>{} : reading.errors};
    }
    saved_ = *reading.draft;
    origin_.fingerprint = files::fingerprint(*bytes);
    discard_changes();
    draft_.begin_undo_step();
    return {.file_has_changed = true, .was_loaded = true};
}

OverwriteRisks Document::risks() const {
    if (!files::is_there(save_path())) {
        return {};
    }
    const std::string bytes =
        files::read_file(save_path(), files::max_level_bytes).bytes.value_or("");
    const bool came_from_it = origin_.fingerprint != 0;
    return {.other_level = !came_from_it,
            .outside_change = came_from_it && files::fingerprint(bytes) != origin_.fingerprint,
            .comments = files::parse_level(bytes).had_comments};
}

void Document::begin_save(const fs::path& to, std::optional<int> par) {
    draft_.begin_undo_step();
    // If the level's folder has been moved, saving must fail. Creating the folder again would leave
    // the level outside its pack.
    const bool folder_must_exist = origin_.fingerprint != 0 &&
                                   to.parent_path() != folders_.levels &&
                                   to.parent_path() == origin_.path.parent_path();
    save_job_.start([=, tr = tr_, level = draft_.level()](const std::atomic<bool>& /*cancelled*/) {
        files::Level written = level;
        written.par = par;
        return SaveOutcome{
            {to, files::fingerprint(files::level_text(written))},
            level,
            folder_must_exist && !files::is_folder(to.parent_path())
                ? tr.in_context("reason",
                                "the level’s folder has been moved or renamed, so use Save as")
                : files::write_level(to, written)};
    });
}

std::optional<SaveOutcome> Document::finish_save() {
    std::optional<SaveOutcome> outcome = save_job_.take();
    if (outcome && !outcome->error) {
        origin_ = outcome->origin;
        saved_ = outcome->level;
    }
    return outcome;
}

void Document::discard_changes() {
    draft_.begin_undo_step();
    draft_.change(saved_);
}

} // namespace chimp::edit
