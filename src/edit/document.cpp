#include "chimp/edit/document.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"

#include <utility>

namespace chimp::edit {
namespace {

namespace fs = std::filesystem;

std::string name_for(const fs::path& file) {
    return file.empty() ? stand_in_name : files::printable(files::to_text(file.stem()));
}

} // namespace

files::Level blank_level(const std::string& name, const std::string& author) {
    constexpr int side = 5;
    return {.puzzle = {Board(side, side)}, .name = name, .author = author};
}

Document::Document(Folders folders, const fs::path& file, const session::Wake& wake,
                   const std::string& author)
    : folders_(std::move(folders)), slot_(folders_.drafts, file), origin_{file},
      saved_(blank_level(name_for(file), author)), draft_(saved_), kept_(slot_.read()),
      keeper_(wake), saver_(wake) {
    const files::Contents contents = files::read_file(file, files::max_level_bytes);
    if (!file.empty() && !contents.missing) {
        const files::Reading reading = contents.bytes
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
    if (kept_) {
        draft_.change(kept_->level);
        draft_.begin_step();
        recovered_ = unsaved();
        origin_.fingerprint = recovered_ ? kept_->origin.fingerprint : origin_.fingerprint;
        problems_.clear();
    }
}

Document::~Document() {
    saver_.wait();
    finish_save();
    keeper_.wait();
    if (keeper_.take().value_or(std::nullopt) || keeping_failed_ || to_keep() != kept_) {
        static_cast<void>(slot_.write(to_keep())); // Nobody is left to tell.
    }
}

std::optional<KeptDraft> Document::to_keep() const {
    return unsaved() ? std::optional(KeptDraft{draft_.level(), origin_}) : std::nullopt;
}

std::optional<std::string> Document::keep() {
    std::optional<std::string> news;
    if (const auto error = keeper_.take()) {
        news = keeping_failed_ ? std::nullopt : *error;
        keeping_failed_ = error->has_value();
    }
    if (!keeper_.busy() && to_keep() != kept_) {
        kept_ = to_keep();
        keeper_.start([&slot = slot_, draft = kept_](const std::atomic<bool>& /*cancelled*/) {
            return slot.write(draft);
        });
    }
    return news;
}

fs::path Document::target() const {
    if (!origin_.path.empty()) {
        return origin_.path;
    }
    return files::as_on_disk(folders_.levels / files::json_file_name(draft_.level().name));
}

fs::path Document::spare_target() const {
    return files::unused_path(target());
}

Reload Document::reload() {
    const std::optional<std::string> bytes = files::read_file(file(), files::max_level_bytes).bytes;
    if (!bytes || is_saving() || files::fingerprint(*bytes) == origin_.fingerprint) {
        return {};
    }
    const files::Reading reading = files::parse_level(*bytes, saved_.name);
    if (unsaved() || !reading.draft) {
        return {.has_changed = true,
                .problems = reading.draft ? std::vector<files::Problem>{} : reading.errors};
    }
    saved_ = *reading.draft;
    origin_.fingerprint = files::fingerprint(*bytes);
    discard();
    draft_.begin_step();
    return {.has_changed = true, .is_taken = true};
}

Risks Document::risks() const {
    if (!files::is_there(target())) {
        return {};
    }
    const std::string bytes = files::read_file(target(), files::max_level_bytes).bytes.value_or("");
    const bool came_from_it = origin_.fingerprint != 0;
    return {.other_level = !came_from_it,
            .outside_change = came_from_it && files::fingerprint(bytes) != origin_.fingerprint,
            .comments = files::parse_level(bytes).had_comments};
}

void Document::begin_save(const fs::path& to, std::optional<int> par) {
    draft_.begin_step();
    // Making the folder again would leave the level outside its pack, in a second folder.
    const bool needs_folder = origin_.fingerprint != 0 && to.parent_path() != folders_.levels &&
                              to.parent_path() == origin_.path.parent_path();
    saver_.start([=, level = draft_.level()](const std::atomic<bool>& /*cancelled*/) {
        files::Level written = level;
        written.par = par;
        return SaveOutcome{{to, files::fingerprint(files::level_text(written))},
                           level,
                           needs_folder && !files::is_folder(to.parent_path())
                               ? "its folder has been moved or renamed, so use Save as"
                               : files::write_level(to, written)};
    });
}

std::optional<SaveOutcome> Document::finish_save() {
    std::optional<SaveOutcome> outcome = saver_.take();
    if (outcome && !outcome->error) {
        origin_ = outcome->origin;
        saved_ = outcome->level;
    }
    return outcome;
}

void Document::discard() {
    draft_.begin_step();
    draft_.change(saved_);
}

} // namespace chimp::edit
