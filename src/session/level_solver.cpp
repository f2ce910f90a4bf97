#include "chimp/session/level_solver.hpp"

#include <algorithm>
#include <new>

namespace chimp::session {
namespace {

/// The first search is kept this small, so that a range and a hint appear at once even if proving
/// par takes long. A level whose searches need more than this is worth mapping.
constexpr std::size_t quick_budget = 250'000;

/// There can be many free moves to search from, so each search gets the budget divided by this.
constexpr std::size_t free_move_budget_divisor = 8;

/// Most replies arrive within this time, and waiting for them keeps Fewest from flickering.
constexpr std::chrono::milliseconds reply_wait{4};

} // namespace

void LevelSolver::update(const LevelAttempt& attempt) {
    if (std::exchange(position_, attempt.position()) != attempt.position()) {
        cause_.reset();
    }
    if (std::optional<Reply> reply = job_.take()) {
        collect(std::move(*reply));
    }
    const auto deadline = std::chrono::steady_clock::now() + reply_wait;
    while (const std::optional<Query> query = next_query(attempt)) {
        if (job_.busy() && running_query_ == *query) {
            return;
        }
        start_query(attempt.game().puzzle, *query);
        std::optional<Reply> reply = job_.take(deadline);
        if (!reply) {
            return;
        }
        collect(std::move(*reply));
    }
    job_.cancel();
}

void LevelSolver::suspend() {
    job_.cancel();
    solver_.reset();
    wants_map_ = wants_map_ || map_;
    map_.reset();
}

/// Par comes first, since no move makes it stale. After a win, every move is solved for the review.
auto LevelSolver::next_query(const LevelAttempt& attempt) const -> std::optional<Query> {
    for (const std::size_t done : {std::size_t{0}, attempt.done()}) {
        if (std::optional<Query> query = finish_query(attempt, done)) {
            return query;
        }
    }
    if (!cause_ && fewest_bounds(attempt, attempt.done()).lost) {
        return Query{QueryKind::cause, attempt.position()};
    }
    for (std::size_t done = attempt.done(); attempt.won() && attempt.last_move(done); --done) {
        if (auto query = finish_query(attempt, done);
            query && query->kind == QueryKind::quick_finish) {
            return query;
        }
    }
    return wants_map_ && !map_ ? std::optional(Query{QueryKind::map}) : std::nullopt;
}

/// Returns nothing if no further search could add to what is known about that position.
auto LevelSolver::finish_query(const LevelAttempt& attempt, std::size_t done) const
    -> std::optional<Query> {
    if (map_ && map_->contains(attempt.position(done))) {
        return std::nullopt;
    }
    Query query = query_at(attempt, done, QueryKind::quick_finish);
    if (const Reply* known = find_reply(query)) {
        if (known->finish.is_exact() || known->query.kind == QueryKind::thorough_finish ||
            budget_ <= quick_budget) {
            return std::nullopt;
        }
        query.kind = QueryKind::thorough_finish;
    }
    return query;
}

auto LevelSolver::query_at(const LevelAttempt& attempt, std::size_t done, QueryKind kind) -> Query {
    const Position& position = attempt.position(done);
    return {kind, position,
            free_moves(attempt.game().puzzle.board, position, attempt.last_move(done))};
}

auto LevelSolver::find_reply(const Query& query) const -> const Reply* {
    const auto found = std::find_if(finishes_.rbegin(), finishes_.rend(), [&](const Reply& reply) {
        return reply.query.position == query.position && reply.query.free == query.free;
    });
    return found == finishes_.rend() ? nullptr : &*found;
}

void LevelSolver::start_query(const Puzzle& puzzle, const Query& query) {
    solver_ = solver_ ? solver_ : std::make_shared<solve::Solver>(puzzle);
    const bool is_quick = query.kind == QueryKind::quick_finish || query.kind == QueryKind::cause;
    const std::size_t positions = is_quick ? std::min(quick_budget, budget_) : budget_;
    running_query_ = query;
    job_.start([solver = solver_, board = puzzle.board, query,
                positions](const std::atomic<bool>& stop) {
        const auto solve_from = [&](const Position& position, int at_most) {
            const std::size_t part = at_most == solve::any_length ? 1 : free_move_budget_divisor;
            return solver->solve(position, {positions / part, &stop}, at_most);
        };
        Reply reply{query};
        try {
            if (query.kind == QueryKind::map) {
                solver->map_level({positions, &stop});
            } else if (query.kind == QueryKind::cause) {
                reply.cause = solve::find_cause(board, query.position, {positions, &stop});
            } else {
                reply.finish = best_finish(board, query.position, query.free, solve_from);
            }
        } catch (const std::bad_alloc&) {
            return reply; // Running out of memory counts as a search that was too big.
        }
        reply.map = solver->map();
        return reply;
    });
}

void LevelSolver::collect(Reply reply) {
    map_ = std::exchange(reply.map, std::nullopt);
    if (reply.query.kind == QueryKind::map) {
        wants_map_ = false;
    } else if (reply.query.kind != QueryKind::cause) {
        wants_map_ = wants_map_ || reply.finish.positions > quick_budget;
        finishes_.push_back(std::move(reply));
    } else if (reply.query.position == position_) {
        cause_.emplace(reply.cause);
    }
}

Finish LevelSolver::finish_from(const LevelAttempt& attempt, std::size_t done) const {
    const Query query = query_at(attempt, done, QueryKind::quick_finish);
    if (map_ && map_->contains(query.position)) {
        // This runs many times in each frame, so it looks up the length and not the moves.
        const auto look_up = [this](const Position& position, int /*at_most*/) {
            const std::optional<int> left = map_->remaining(position);
            return solve::SearchResult{left ? solve::Verdict::winnable : solve::Verdict::unwinnable,
                                       left.value_or(0)};
        };
        return best_finish(map_->board(), query.position, query.free, look_up);
    }
    const Reply* known = find_reply(query);
    return known != nullptr ? known->finish : Finish{};
}

FewestBounds LevelSolver::fewest_bounds(const LevelAttempt& attempt, std::size_t done) const {
    const Finish finish = finish_from(attempt, done);
    if (!finish.at_most) {
        return {.lost = finish.lost};
    }
    // No finish can be shorter than par, which may tighten the search's own lower bound.
    const int made = static_cast<int>(attempt.moves(done).size());
    const Range range{std::max(made + finish.at_least, finish_from(attempt, 0).at_least),
                      made + *finish.at_most};
    return range.least == range.most ? FewestBounds{.fewest = range.least}
                                     : FewestBounds{.range = range};
}

std::vector<Move> LevelSolver::answer(const LevelAttempt& attempt, std::size_t done) const {
    const Query query = query_at(attempt, done, QueryKind::quick_finish);
    if (!map_ || !map_->contains(query.position)) {
        return finish_from(attempt, done).moves;
    }
    const auto look_up = [this](const Position& position, int /*at_most*/) {
        return solve::solve_position(*map_, position);
    };
    return best_finish(map_->board(), query.position, query.free, look_up).moves;
}

} // namespace chimp::session
