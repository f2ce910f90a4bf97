#pragma once

#include "chimp/session/finish.hpp"
#include "chimp/session/job.hpp"
#include "chimp/session/level_game.hpp"
#include "chimp/solve/cause.hpp"
#include "chimp/solve/solver.hpp"

#include <memory>

namespace chimp::session {

/// Solves a level while it is played. It runs one background query at a time, and reports only what
/// has been proved. Once the level is mapped, it answers by looking positions up in the map.
class LevelSolver {
public:
    explicit LevelSolver(const Wake& wake, std::size_t budget = solve::Budget{}.positions)
        : budget_(budget), job_(wake) {}

    /// Collects finished work, and starts the next query that the player's position needs.
    void update(const LevelAttempt& attempt);

    /// Stops work and frees the map, until the next call of update().
    void suspend();

    bool working() const { return job_.busy(); }

    /// Returns what is proved about Fewest after the attempt's first `done` steps.
    FewestBounds fewest_bounds(const LevelAttempt& attempt, std::size_t done) const;

    /// Returns the best known finish after the first `done` steps, or no moves if none is known.
    std::vector<Move> answer(const LevelAttempt& attempt, std::size_t done) const;

    /// Returns why the position at the last update() is lost, if there is a simple reason.
    std::optional<solve::LossCause> cause() const { return cause_.value_or(std::nullopt); }

private:
    enum class QueryKind : std::uint8_t { quick_finish, thorough_finish, cause, map };

    struct Query {
        QueryKind kind = QueryKind::map;
        Position position;
        std::vector<Move> free; ///< The moves that would continue the last roll at no cost.

        friend bool operator==(const Query&, const Query&) = default;
    };

    struct Reply {
        Query query;
        Finish finish;
        std::optional<solve::LossCause> cause;
        std::optional<solve::Map> map;
    };

    static Query query_at(const LevelAttempt& attempt, std::size_t done, QueryKind kind);
    const Reply* find_reply(const Query& query) const;
    Finish finish_from(const LevelAttempt& attempt, std::size_t done) const;
    std::optional<Query> finish_query(const LevelAttempt& attempt, std::size_t done) const;
    std::optional<Query> next_query(const LevelAttempt& attempt) const;
    void start_query(const Puzzle& puzzle, const Query& query);
    void collect(Reply reply);

    std::size_t budget_;
    std::shared_ptr<solve::Solver> solver_; ///< Only the background job may use the solver.
    std::optional<solve::Map> map_;
    bool wants_map_ = false;
    /// If two replies are about the same position and free moves, the later one is used.
    std::vector<Reply> finishes_;
    Position position_;
    /// The outer optional is set once the search for a cause has ended, even if it found none.
    std::optional<std::optional<solve::LossCause>> cause_;
    Query running_query_;
    Job<Reply> job_;
};

} // namespace chimp::session
