#include "chimp/session/session.hpp"

namespace chimp::session {

template <class Game>
Session<Game>::Session(Attempt<Game> attempt, const Wake& wake)
    : own_(std::move(attempt)), solver_(wake) {}

template <class Game>
AttemptStatus Session<Game>::status() const {
    const int moves = static_cast<int>(attempt().moves().size());
    return {.moves = moves,
            .start = fewest_bounds(0),
            .now = fewest_bounds(attempt().done()),
            .at_least = std::max(fewest_bounds(last_winnable()).fewest.value_or(0), moves),
            .won = !replay_ && own_.won(),
            .hinted = own_.hinted,
            .can_undo = attempt().can_undo(),
            .can_redo = attempt().can_redo(),
            .hint = hint_,
            .playback = replay_ ? replay_->which : Playback::none,
            .working = solver_.working()};
}

template <class Game>
std::vector<CostlyMove> Session<Game>::costly_moves() const {
    const std::size_t made = attempt().moves().size();
    std::vector<CostlyMove> found;
    std::optional<int> before = fewest_bounds(0).fewest;
    for (std::size_t move = 1; move <= made; ++move) {
        const std::optional<int> after = fewest_bounds(attempt().done() - made + move).fewest;
        if (before && after && *after > *before) {
            found.push_back({static_cast<int>(move), *after});
        }
        before = after;
    }
    return found;
}

template <class Game>
std::size_t Session<Game>::last_winnable() const {
    std::size_t done = attempt().done();
    while (done > 0 && fewest_bounds(done).lost) {
        --done;
    }
    return done;
}

template <class Game>
auto Session<Game>::with_review_hint(Change<Game> change) -> MaybeChange {
    const int next = static_cast<int>(attempt().moves().size()) + 1;
    if (std::ranges::count(replay_.value().costly_moves, next, &CostlyMove::move) > 0) {
        const std::vector<Move> better = solver_.answer(attempt(), attempt().done());
        hinted_move_ = better.empty() ? std::nullopt : std::optional(better.front());
        hint_ = hinted_move_ ? Hint::move : Hint::none;
    }
    return change;
}

/// Every change of position goes through here, to clear the hint and update the solver.
template <class Game>
Change<Game> Session<Game>::record_change(ChangeKind kind, typename Game::Position before,
                                          std::optional<Move> move) {
    hint_ = Hint::none;
    hinted_move_.reset();
    hint_wanted_ = false;
    solver_.update(attempt());
    return {kind, std::move(before), attempt().position(), move};
}

template <class Game>
auto Session<Game>::advance() -> MaybeChange {
    solver_.update(attempt());
    // If a hint undid moves to a position that now proves lost as well, it undoes more.
    const bool retreats = hint_ == Hint::out_of_dead_end && is_lost();
    if (!hint_wanted_ && !retreats) {
        return std::nullopt;
    }
    hint_wanted_ = false;
    return is_lost() ? leave_dead_end() : give_hint();
}

template <class Game>
auto Session<Game>::play(const std::vector<Move>& moves) -> MaybeChange {
    if (moves.empty() || replay_) {
        return std::nullopt;
    }
    typename Game::Position before;
    for (const Move move : moves) {
        before = own_.position();
        own_.play(move);
    }
    return record_change(ChangeKind::move, before, moves.back());
}

template <class Game>
auto Session<Game>::undo() -> MaybeChange {
    if (replay_ || !own_.can_undo()) {
        return std::nullopt;
    }
    const std::size_t step = own_.done();
    own_.undo();
    return record_change(ChangeKind::undo, own_.position(step), own_.last_move(step));
}

template <class Game>
auto Session<Game>::redo() -> MaybeChange {
    if (replay_ || !own_.can_redo()) {
        return std::nullopt;
    }
    own_.redo();
    return record_change(ChangeKind::redo, own_.position(own_.done() - 1),
                         own_.last_move(own_.done()));
}

template <class Game>
auto Session<Game>::restart() -> MaybeChange {
    if (replay_ || !own_.can_restart()) {
        return std::nullopt;
    }
    const typename Game::Position before = own_.position();
    if (own_.won()) {
        own_ = Attempt(own_.game());
    } else {
        own_.restart();
    }
    return record_change(ChangeKind::restart, before);
}

template <class Game>
auto Session<Game>::give_hint() -> MaybeChange {
    const std::vector<Move> answer = solver_.answer(own_, own_.done());
    if (answer.empty()) {
        hint_wanted_ = solver_.working();
        hint_ = hint_wanted_ ? Hint::thinking : Hint::out_of_reach;
        hinted_move_.reset();
        return std::nullopt;
    }
    hint_ = hinted_move_ ? Hint::move : Hint::piece;
    hinted_move_ = answer.front();
    own_.hinted = true;
    return Change<Game>{ChangeKind::hint, own_.position(), own_.position()};
}

template <class Game>
auto Session<Game>::leave_dead_end() -> MaybeChange {
    if (!own_.can_restart()) {
        hint_ = Hint::unwinnable;
        return std::nullopt;
    }
    const typename Game::Position before = own_.position();
    while (is_lost() && own_.can_restart()) {
        own_.undo();
        solver_.update(own_);
    }
    own_.hinted = true;
    Change<Game> change = record_change(ChangeKind::retreat, before);
    hint_ = fewest_bounds(own_.done()).fewest ? Hint::back_on_track : Hint::out_of_dead_end;
    return change;
}

template <class Game>
auto Session<Game>::begin_playback(Playback which) -> MaybeChange {
    std::vector<Move> moves = which == Playback::review ? own_.moves() : solver_.answer(own_, 0);
    if (!status().won || moves.empty()) {
        return std::nullopt;
    }
    replay_ = Replay{which, std::move(moves), Attempt(own_.game()),
                     which == Playback::review ? costly_moves() : std::vector<CostlyMove>{}};
    return with_review_hint(record_change(ChangeKind::swap, own_.position()));
}

template <class Game>
auto Session<Game>::watch(Playback which, std::vector<Move> moves) -> MaybeChange {
    const typename Game::Position before = attempt().position();
    replay_ = Replay{which, std::move(moves), Attempt(own_.game())};
    return record_change(ChangeKind::swap, before);
}

template <class Game>
auto Session<Game>::step_playback() -> MaybeChange {
    if (!replay_ || replay_->moves.empty()) {
        return end_playback();
    }
    const typename Game::Position before = attempt().position();
    const Move move = replay_->moves.front();
    replay_->moves.erase(replay_->moves.begin());
    replay_->scratch.play(move);
    return with_review_hint(record_change(ChangeKind::move, before, move));
}

template <class Game>
auto Session<Game>::end_playback() -> MaybeChange {
    if (!replay_) {
        return std::nullopt;
    }
    const typename Game::Position before = attempt().position();
    replay_.reset();
    return record_change(ChangeKind::swap, before);
}

template class Session<LevelGame>;
template class Session<SortGame>;

} // namespace chimp::session
