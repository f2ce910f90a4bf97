#include "chimp/play/analysis.hpp"

#include <algorithm>
#include <new>

namespace chimp::play {
namespace {

/// Looking for a cause is a search of its own beside the map, so it is kept small.
constexpr std::size_t cause_budget = 300'000;

/// A first survey is this small, so that a huge but easy level has its par at once.
constexpr std::size_t quick_budget = 100'000;

/// True if no push lies between the two: they have the same colours with the same homes.
bool same_family(const Position& a, const Position& b) {
    return std::ranges::is_permutation(a, b, [](Ball one, Ball other) {
        return one.colour == other.colour && one.home == other.home;
    });
}

} // namespace

Analysis::Analysis(Puzzle puzzle, const Wake& wake, std::size_t budget)
    : puzzle_(std::move(puzzle)), budget_(budget), survey_(wake), diagnosis_(wake) {}

void Analysis::follow(const Position& position) {
    if (std::optional<Survey> survey = survey_.take()) {
        collect(std::move(*survey));
    }
    // Par depends on it, so the start's survey is never given up for another.
    if (opened_ ? needs_survey(position) : !survey_.busy()) {
        start_survey(opened_ ? position : puzzle_.start, std::min(quick_budget, budget_));
    } else if (opened_ && needs_glance(position)) {
        start_glance(position);
    }
    diagnose(position);
}

bool Analysis::needs_survey(const Position& position) const {
    const auto is_kin = [&](const Position& other) { return same_family(other, position); };
    return !is_mapped(position) && !is_won(puzzle_.board, position) &&
           !(survey_.busy() && is_kin(surveying_)) && std::ranges::none_of(too_big_, is_kin);
}

/// A roll cannot make a level small enough to map, but a win may be near enough for a hint.
bool Analysis::needs_glance(const Position& position) const {
    return !survey_.busy() && !is_mapped(position) && !remaining(position) &&
           position != surveying_ && std::ranges::find(too_big_, position) == too_big_.end();
}

void Analysis::start_glance(const Position& from) {
    surveying_ = from;
    survey_.start([board = puzzle_.board, from,
                   budget = std::min(quick_budget, budget_)](const std::atomic<bool>& stop) {
        return Survey{.from = from, .answer = solve::shortest_answer(board, from, {budget, &stop})};
    });
}

void Analysis::start_survey(const Position& from, std::size_t budget) {
    map_.reset();
    surveying_ = from;
    survey_.start([board = puzzle_.board, from, budget](const std::atomic<bool>& stop) {
        Survey survey{from, budget};
        try {
            survey.map = solve::map_positions(board, from, {budget, &stop});
            if (!survey.map) {
                survey.answer = solve::shortest_answer(board, from, {budget, &stop});
            }
        } catch (const std::bad_alloc&) {
            return Survey{from, budget}; // Too big for this machine is too big all the same.
        }
        return survey;
    });
}

void Analysis::collect(Survey survey) {
    const std::vector<Move>& moves = survey.answer.moves;
    Position position = survey.from;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        if (!remaining(position)) {
            waypoints_.push_back({position, {move, moves.end()}});
        }
        position = apply(puzzle_.board, position, *move);
    }
    if (survey.budget == 0) {
        return;
    }
    map_ = std::move(survey.map);
    if (!map_ && survey.budget < budget_) {
        start_survey(survey.from, budget_);
        return;
    }
    opened_ = true;
    if (!map_) {
        too_big_.push_back(survey.from);
    }
}

void Analysis::diagnose(const Position& position) {
    if (diagnosed_ == position) {
        cause_ = diagnosis_.take().value_or(cause_);
        return;
    }
    diagnosis_.cancel();
    diagnosed_.reset();
    cause_.reset();
    if (is_mapped(position) && !remaining(position)) {
        diagnosed_ = position;
        diagnosis_.start([board = puzzle_.board, position](const std::atomic<bool>& stop) {
            return solve::find_cause(board, position, {cause_budget, &stop});
        });
    }
}

void Analysis::rest() {
    survey_.cancel();
    diagnosis_.cancel();
    map_.reset();
    diagnosed_.reset();
    opened_ = !too_big_.empty();
}

std::optional<int> Analysis::remaining(const Position& position) const {
    if (is_mapped(position)) {
        return map_->remaining(position);
    }
    if (is_won(puzzle_.board, position)) {
        return 0;
    }
    const auto found = std::ranges::find(waypoints_, position, &Waypoint::position);
    return found == waypoints_.end() ? std::nullopt
                                     : std::optional(static_cast<int>(found->answer.size()));
}

std::vector<Move> Analysis::answer_from(const Position& position) const {
    if (is_mapped(position)) {
        return solve::shortest_answer(*map_, position).moves;
    }
    const auto found = std::ranges::find(waypoints_, position, &Waypoint::position);
    return found == waypoints_.end() ? std::vector<Move>{} : found->answer;
}

/// The moves that would only finish the last roll, and so cost nothing. Rolling back to where it
/// began is not among them: that takes the move back.
std::vector<Move> Analysis::free_moves(const LevelAttempt& attempt, std::size_t done) const {
    const std::optional<Move> last = attempt.last_move(done);
    if (!last || last->kind != MoveKind::roll) {
        return {};
    }
    std::vector<Move> moves = legal_moves(puzzle_.board, attempt.position(done));
    std::erase_if(moves,
                  [&](Move move) { return !continues(*last, move) || !joined(*last, move); });
    return moves;
}

Prospect Analysis::prospect(const LevelAttempt& attempt, std::size_t done) const {
    const Position& position = attempt.position(done);
    std::optional<int> least = remaining(position);
    if (!least && is_mapped(position)) {
        return {.lost = true};
    }
    const std::vector<Move> free = free_moves(attempt, done);
    for (const Move move : free) {
        const std::optional<int> after = remaining(apply(puzzle_.board, position, move));
        if (after && (!least || *after < *least)) {
            least = after;
        }
    }
    if (!least) {
        return {};
    }
    // Off the map, a free move may lead somewhere unknown and better, unless par is already met.
    const int fewest = static_cast<int>(attempt.history().moves_made(done)) + *least;
    const bool proved = is_mapped(position) || free.empty() || fewest == remaining(puzzle_.start);
    return {.fewest = proved ? std::optional(fewest) : std::nullopt};
}

std::vector<Move> Analysis::answer(const LevelAttempt& attempt, std::size_t done) const {
    const Position& position = attempt.position(done);
    const std::optional<int> from_here = remaining(position);
    for (const Move move : free_moves(attempt, done)) {
        const Position after = apply(puzzle_.board, position, move);
        const std::optional<int> from_there = remaining(after);
        if (from_there && (!from_here || *from_there < *from_here)) {
            std::vector<Move> moves = answer_from(after);
            moves.insert(moves.begin(), move);
            return moves;
        }
    }
    return answer_from(position);
}

} // namespace chimp::play
