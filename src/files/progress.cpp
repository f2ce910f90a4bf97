#include "chimp/files/progress.hpp"

#include "autosave.hpp"
#include "chimp/files/library.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_merge.hpp"
#include "chimp/files/share.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::files {
namespace {

template <typename Record>
std::optional<Record> find_record(const std::map<std::string, Record>& records,
                                  const std::string& board) {
    const auto found = records.find(board);
    return found == records.end() ? std::nullopt : std::optional(found->second);
}

std::string series_name(std::string_view mode, std::string_view difficulty) {
    return difficulty.empty() ? std::string(mode) : fmt::format("{}-{}", mode, difficulty);
}

} // namespace

Progress::Progress(const std::filesystem::path& folder, std::function<void()> wake,
                   SaveNumber number)
    : folder_(full_folder_path(folder)), wake_(std::move(wake)),
      autosave_(std::make_unique<Autosave>(SaveFolder(folder_of_save(folder_, number)), wake_)),
      save_(autosave_->save()) {
    open_library(number);
}

Progress::~Progress() = default;

void Progress::open(SaveNumber number) {
    first_.reset();
    autosave_->open(SaveFolder(folder_of_save(folder_, number)));
    open_library(number);
}

void Progress::open_library(SaveNumber open_save) {
    if (open_save != first_save) {
        first_ = std::make_unique<Autosave>(SaveFolder(folder_), wake_);
    }
}

void Progress::merge(const Save& other) {
    autosave_->change([&](Save& save) { save = merged(save, other); });
    autosave_->request_flush();
}

void Progress::set_settings(Settings settings) {
    if (settings != save_.settings) {
        autosave_->change([&](Save& save) { save.settings = std::move(settings); });
    }
}

std::optional<Result> Progress::result(const std::string& board) const {
    return find_record(save_.results, board);
}

void Progress::record_win(const std::string& board, const Result& win) {
    autosave_->change([&](Save& save) {
        save.results[board] = better(result(board).value_or(win), win);
        save.attempts.erase(board);
    });
    autosave_->request_flush();
}

bool Progress::is_saving_win() const {
    return autosave_->is_flushing();
}

std::optional<SavedAttempt> Progress::attempt(const std::string& board) const {
    return find_record(save_.attempts, board);
}

void Progress::keep_attempt(const std::string& board, SavedAttempt attempt) {
    const SavedAttempt untouched;
    if (attempt == find_record(save_.attempts, board).value_or(untouched)) {
        return;
    }
    autosave_->change([&](Save& save) {
        if (attempt == untouched) {
            save.attempts.erase(board);
        } else {
            save.attempts[board] = std::move(attempt);
        }
    });
}

std::optional<Bookmark> Progress::bookmark() const {
    std::optional<Bookmark> bookmark = save_.bookmark;
    if (bookmark) {
        bookmark->path = to_text(resolved_path(folder_, bookmark->path));
    }
    return bookmark;
}

void Progress::set_bookmark(Bookmark bookmark) {
    bookmark.path = stored_path(folder_, to_path(bookmark.path));
    if (bookmark == save_.bookmark) {
        return;
    }
    autosave_->change([&](Save& save) {
        if (!bookmark.key.empty()) {
            save.dealt[series_name(bookmark.mode, bookmark.difficulty)].emplace(bookmark.key,
                                                                                bookmark.board);
        }
        if (const std::optional<Level> level = read_code(bookmark.board).level) {
            save.settings.has_met_white |= has_neutrals(level->puzzle);
        }
        save.bookmark = std::move(bookmark);
    });
}

const Library& Progress::library() const {
    return library_save().save().library;
}

void Progress::link_to_library(const std::filesystem::path& pack, const std::string& title) {
    const std::string path = stored_path(folder_, pack);
    if (!needs_no_link(folder_, pack) && find_record(library(), path) != title) {
        library_save().change([&](Save& save) { save.library[path] = title; });
    }
}

void Progress::unlink_from_library(const std::string& path) {
    library_save().change([&](Save& save) { save.library.erase(path); });
}

const Series& Progress::dealt(std::string_view mode, std::string_view difficulty) const {
    static const Series none;
    const auto found = save_.dealt.find(series_name(mode, difficulty));
    return found == save_.dealt.end() ? none : found->second;
}

std::optional<std::string> Progress::dealt_board(const Bookmark& bookmark) const {
    return find_record(dealt(bookmark.mode, bookmark.difficulty), bookmark.key);
}

std::vector<std::string> Progress::take_notices(const i18n::Translator& tr) {
    std::vector<std::string> texts;
    for (const SaveNotice& notice : autosave_->take_notices()) {
        texts.push_back(notice_text(tr, notice));
    }
    for (SaveNotice& notice : first_ ? first_->take_notices() : std::vector<SaveNotice>{}) {
        notice.consequence =
            i18n::message("That is the first player’s save, which also lists the library.");
        texts.push_back(notice_text(tr, notice));
    }
    return texts;
}

} // namespace chimp::files
