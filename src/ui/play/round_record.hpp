#pragma once

#include "chimp/files/progress.hpp"
#include "chimp/modes/destination.hpp"
#include "chimp/modes/pack_progress.hpp"
#include "chimp/session/session.hpp"

#include <utility>

namespace chimp::ui {

inline files::Result result_of(const session::AttemptStatus& won,
                               std::vector<std::string> solution = {}) {
    return {won.moves, won.start.fewest, won.hinted, std::move(solution)};
}

/// A win in the editor's test play never earns a banana.
inline bool wins_banana(const session::AttemptStatus& status, bool is_test_play) {
    return status.won && !is_test_play && modes::earns_banana(result_of(status));
}

/// Reads and writes one round's entries in the save. For a test play it does neither.
class RoundRecord {
public:
    RoundRecord(files::Progress& progress, const modes::Round& round)
        : progress_(&progress), bookmark_(round.bookmark) {
        if (const auto* const test = std::get_if<modes::TestPlay>(&round.context)) {
            progress_ = nullptr;
            opening_ = {test->opening_moves, test->opening_moves.size()};
        }
    }

    files::SavedAttempt attempt() const {
        const auto kept = progress_ != nullptr ? progress_->attempt(bookmark_.board) : std::nullopt;
        return kept.value_or(opening_);
    }

    std::optional<files::Result> best() const {
        return progress_ != nullptr ? progress_->result(bookmark_.board) : std::nullopt;
    }

    void keep_bookmark() {
        if (progress_ != nullptr) {
            progress_->set_bookmark(bookmark_);
        }
    }

    /// Call this after every change. A won attempt is not saved here, as keep_win() records it.
    void keep_attempt(files::SavedAttempt attempt, bool won) {
        recorded_.reset();
        if (progress_ != nullptr && !won) {
            progress_->keep_attempt(bookmark_.board, std::move(attempt));
        }
    }

    /// A quick player can win before par is known, so a win is recorded again when it is.
    /// Returns true if this call recorded it.
    bool keep_win(const files::Result& win) {
        const bool is_news = progress_ != nullptr && (!recorded_ || (win.par && !recorded_->par));
        if (is_news) {
            progress_->record_win(bookmark_.board, win);
            recorded_ = win;
        }
        return is_news;
    }

    bool is_saving_win() const { return progress_ != nullptr && progress_->is_saving_win(); }

private:
    files::Progress* progress_;
    files::Bookmark bookmark_;
    files::SavedAttempt opening_;
    std::optional<files::Result> recorded_;
};

} // namespace chimp::ui
