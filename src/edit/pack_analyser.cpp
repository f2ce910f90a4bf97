#include "chimp/edit/pack_analyser.hpp"

#include "chimp/solve/study.hpp"

namespace chimp::edit {
namespace {

LevelSummary summarise_level(const files::Level& level, const std::atomic<bool>& cancelled) {
    const solve::Budget budget{500'000, &cancelled};
    return {solve::solve_with_pins(level.puzzle, level.pins, budget),
            solve::needs(level.puzzle, budget),
            solve::check_pins(level.puzzle, level.pins, budget).is_broken()};
}

} // namespace

void PackAnalyser::set_pack(const files::Pack& pack) {
    keys_.clear();
    waiting_.clear();
    for (const files::PackEntry& entry : pack.entries) {
        const std::optional<files::Level>& level = entry.reading.level;
        keys_.push_back(level ? files::level_text({.puzzle = level->puzzle, .pins = level->pins})
                              : "");
        if (level && !summaries_.contains(keys_.back())) {
            waiting_.emplace(keys_.back(), *level);
        }
    }
}

void PackAnalyser::advance() {
    for (auto& [key, summary] : job_.take().value_or(Summaries{})) {
        waiting_.erase(key);
        summaries_.emplace(key, std::move(summary));
    }
    if (job_.busy() || waiting_.empty()) {
        return;
    }
    constexpr std::ptrdiff_t batch_size = 16;
    const std::map batch(waiting_.begin(),
                         std::next(waiting_.begin(), std::min(batch_size, std::ssize(waiting_))));
    job_.start([batch](const std::atomic<bool>& cancelled) {
        Summaries found;
        for (const auto& [key, level] : batch) {
            found.emplace(key, summarise_level(level, cancelled));
        }
        return found;
    });
}

const LevelSummary* PackAnalyser::summary(std::size_t index) const {
    const auto found = summaries_.find(keys_.at(index));
    return found == summaries_.end() ? nullptr : &found->second;
}

} // namespace chimp::edit
