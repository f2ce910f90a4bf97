#include "chimp/play/progress.hpp"

#include "autosave.hpp"

#include <utility>

namespace chimp::play {
namespace {

template <typename Record>
std::optional<Record> record_of(const std::map<std::string, Record>& records,
                                const std::string& board) {
    const auto found = records.find(board);
    return found == records.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Progress::Progress(std::filesystem::path folder) : folder_(std::move(folder)) {
    files::SaveFolder disk(folder_);
    save_ = disk.load();
    autosave_ = std::make_unique<Autosave>(std::move(disk));
}

Progress::~Progress() = default;

void Progress::set_settings(files::Settings settings) {
    if (settings != save_.settings) {
        save_.settings = std::move(settings);
        autosave_->submit(save_);
    }
}

std::optional<files::Result> Progress::result(const std::string& board) const {
    return record_of(save_.results, board);
}

void Progress::record_win(const std::string& board, const files::Result& win) {
    save_.results[board] = files::better(result(board).value_or(win), win);
    save_.attempts.erase(board);
    autosave_->submit(save_);
    flush();
}

std::optional<files::SavedAttempt> Progress::attempt(const std::string& board) const {
    return record_of(save_.attempts, board);
}

void Progress::keep_attempt(const std::string& board, files::SavedAttempt attempt) {
    const files::SavedAttempt untouched;
    if (attempt == record_of(save_.attempts, board).value_or(untouched)) {
        return;
    }
    if (attempt == untouched) {
        save_.attempts.erase(board);
    } else {
        save_.attempts[board] = std::move(attempt);
    }
    autosave_->submit(save_);
}

void Progress::set_place(files::Place place) {
    if (place == save_.place) {
        return;
    }
    if (!place.key.empty()) {
        save_.dealt[files::series_name(place.mode, place.difficulty)].emplace(place.key,
                                                                              place.board);
    }
    save_.place = std::move(place);
    autosave_->submit(save_);
}

const files::Series& Progress::dealt(files::Mode mode, std::string_view difficulty) const {
    static const files::Series none;
    const auto found = save_.dealt.find(files::series_name(mode, difficulty));
    return found == save_.dealt.end() ? none : found->second;
}

std::vector<std::string> Progress::take_notices() {
    return autosave_->take_notices();
}

void Progress::flush() {
    autosave_->flush();
}

} // namespace chimp::play
