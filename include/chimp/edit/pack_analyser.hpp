#pragma once

#include "chimp/files/pack.hpp"
#include "chimp/session/job.hpp"

#include <map>

namespace chimp::edit {

/// The solver's results that the pack editor's list shows for one level.
struct LevelSummary {
    solve::SearchResult search_result;
    std::optional<std::vector<solve::Technique>> needs; ///< Absent if the level is too big.
    bool breaks_pin = false;
};

/// Analyses a pack's levels in the background, and caches the results across changes to the pack.
class PackAnalyser {
public:
    explicit PackAnalyser(session::Wake wake) : job_(std::move(wake)) {}

    void set_pack(const files::Pack& pack);

    /// Collects the finished summaries and starts on the next batch. It also ends a pause.
    void advance();
    void pause() { job_.cancel(); }
    bool working() const { return job_.busy(); }

    /// Returns null if the level has not been analysed yet, or has errors.
    const LevelSummary* summary(std::size_t index) const;

private:
    /// Summaries are keyed by a level's board and pins, so they survive renaming and reordering.
    using Summaries = std::map<std::string, LevelSummary>;

    std::vector<std::string> keys_; ///< Each level's key in summaries_, in the pack's order.
    std::map<std::string, files::Level> waiting_;
    Summaries summaries_;
    session::Job<Summaries> job_;
};

} // namespace chimp::edit
