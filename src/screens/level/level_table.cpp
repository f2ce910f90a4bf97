#include "level/level_table.hpp"

#include "chimp/files/share.hpp"

namespace chimp::screens {
namespace {

/// The ball that a player would go on with.
Cell focus_after(const Outcome& change) {
    return change.born ? change.born->cell : change.rested.value().cell;
}

} // namespace

LevelTable::LevelTable(Context& context, const Puzzle& puzzle)
    : context_(context), attempt_(play::LevelRules{puzzle}), analysis_(puzzle, context.launch.wake),
      hand_(context, attempt_), motion_(context, board()), feedback_(context) {}

void LevelTable::restore(const files::SavedAttempt& saved) {
    const Position before = attempt_.position();
    attempt_.restore(saved);
    feedback_.hush();
    motion_.jump(before, attempt_.position());
    hand_.moved(std::nullopt);
}

void LevelTable::play(const std::string& move) {
    const Move made = parse_move(move).value();
    carry_out(Release{.moves = {made}, .seen_at = play::spot_of(made.from)});
}

void LevelTable::carry_out(const std::optional<Release>& release) {
    if (!release) {
        return;
    }
    if (release->moves.empty()) {
        motion_.return_ball(attempt_.position(), release->ball, release->seen_at);
        return;
    }
    Position before;
    for (const Move move : release->moves) {
        before = attempt_.position();
        attempt_.play(move);
    }
    const Move last = release->moves.back();
    if (last.kind == MoveKind::push) {
        feedback_.hush();
    }
    if (release->pressed_through) {
        motion_.pop(before, last);
    } else {
        motion_.make(before, last, release->seen_at);
    }
    hand_.moved(focus_after(outcome(board(), before, last)));
}

void LevelTable::rewound(Rewind how, std::size_t was_done) {
    feedback_.hush();
    const std::size_t done = history().done();
    const Position& earlier = attempt_.position(std::min(done, was_done));
    const std::optional<Move> move = attempt_.last_move(std::max(done, was_done));
    if (how == Rewind::jump || !move) {
        motion_.jump(attempt_.position(was_done), attempt_.position());
        hand_.moved(std::nullopt);
    } else if (how == Rewind::undo) {
        motion_.take_back(earlier, *move);
        hand_.moved(move->from);
    } else {
        motion_.make(earlier, *move, play::spot_of(move->from));
        hand_.moved(focus_after(outcome(board(), earlier, *move)));
    }
}

play::Prospect LevelTable::prospect(std::size_t done) const {
    return analysis_.prospect(attempt_, done);
}

std::vector<std::string> LevelTable::answer(std::size_t done) const {
    std::vector<std::string> moves;
    for (const Move move : analysis_.answer(attempt_, done)) {
        moves.push_back(name(move));
    }
    return moves;
}

void LevelTable::advance() {
    carry_out(hand_.advance());
    feedback_.follow(hand_.grip(), board(), attempt_.position());
    if (hand_.grip()) {
        motion_.finish();
    }
    motion_.advance();
    analysis_.follow(attempt_.position());
}

void LevelTable::point(const Pointer& pointer) {
    carry_out(hand_.point(pointer, grid_));
}

void LevelTable::steer(Command command) {
    carry_out(hand_.steer(command));
}

bool LevelTable::drop_hold() {
    const std::optional<Release> dropped = hand_.drop();
    carry_out(dropped);
    return dropped.has_value();
}

Size LevelTable::size_within(Size room) const {
    return tray_size(board(), room, 132 * context_.scale());
}

Scene LevelTable::scene(View& view) const {
    Scene seen = motion_.scene(view, attempt_.position(), grid_);
    if (const std::optional<play::Grip>& grip = hand_.grip()) {
        seen.pose = grip->pose();
        seen.held = true;
        const bool pulses = seen.pose->touch && seen.pose->touch->contact == Contact::bump &&
                            !context_.settings().reduced_motion;
        if (pulses) {
            seen.pulse = 0.6F + 0.4F * static_cast<float>(std::sin(context_.now * 9));
        }
        if (pulses || grip->moving()) {
            view.wake_at(context_.now);
        }
    }
    return seen;
}

void LevelTable::show(Page& page, Rect box, const Guidance& guidance) {
    View& view = page.view;
    grid_ = grid_in(board(), box);
    const Scene seen = scene(view);
    const bool steady = guidance.in_play && (seen.held || !seen.pose);
    const std::optional<play::Hold> hold = steady ? hand_.hold() : std::nullopt;
    const std::vector<Option> options = hold ? hand_.options() : std::vector<Option>{};
    const std::optional<Move> hovered = steady ? hand_.hovered(grid_) : std::nullopt;

    add_ground(view, seen);
    if (hold) {
        add_stops(view, seen, *hold, options, hovered);
    }
    add_balls(view, seen);
    add_pushes(view, seen, options, hovered);
    motion_.add_droplets(view, grid_);
    if (hold && !seen.held) {
        view.add(Highlight{grid_.box(hold->rest()), Attention::focus});
    }
    add_guidance(view, guidance);
    if (guidance.in_play && (hovered || seen.held || hand_.is_over_ball(grid_))) {
        view.cursor = Cursor::hand;
    }
    view.board = facts();
}

void LevelTable::add_guidance(View& view, const Guidance& guidance) const {
    if (const std::optional<Move> move = parse_move(guidance.hint.move)) {
        const bool shows_move = guidance.hint.step == 2;
        view.add(Highlight{grid_.box(shows_move ? move->to : move->from), Attention::hint});
        if (shows_move) {
            add_arrow(view, grid_, *move, attempt_.position().at(move->from).value().colour);
        }
    }
    if (const auto& cause = analysis_.cause(); guidance.dead_end && cause && cause->ring) {
        view.add(Highlight{grid_.box(*cause->ring), Attention::trouble});
    }
}

BoardFacts LevelTable::facts() const {
    BoardFacts known{.grid = grid_, .balls = attempt_.position(), .chosen = hand_.chosen()};
    if (const std::optional<play::Grip>& grip = hand_.grip()) {
        known.hold = HoldFacts{grip->hold().ball().cell, grip->hold().rest(),
                               grip->pose().touch.has_value(), grip->resting()};
    }
    return known;
}

std::optional<Point> LevelTable::action_at() const {
    if (const auto pose = hand_.grip() ? hand_.grip()->pose() : motion_.pose()) {
        return point_at(grid_, pose->at);
    }
    const std::optional<Cell> chosen = hand_.chosen();
    return chosen ? std::optional(grid_.centre(*chosen)) : std::nullopt;
}

std::string LevelTable::hint_words(const Hint& hint) const {
    const Move move = parse_move(hint.move).value();
    const Outcome change = outcome(board(), attempt_.position(), move);
    if (hint.step == 1) {
        return "Move the marked " + std::string(name(change.mover.colour)) +
               " ball. Ask again to see where.";
    }
    if (change.met) {
        return "Push it into the " + std::string(name(change.met->colour)) + " ball.";
    }
    return change.born ? "Push it into the filter." : "Roll it to the marked cell.";
}

std::string LevelTable::dead_end_words() const {
    const std::optional<solve::Cause>& cause = analysis_.cause();
    if (prospect(0).lost) {
        return cause ? solve::unwinnable_sentence(*cause) + "." : "No moves can win this level.";
    }
    return cause ? solve::dead_end_sentence(*cause) + "." : "There’s no way to win from here.";
}

std::string LevelTable::shared_text() const {
    return files::share_code(attempt_.rules().puzzle);
}

} // namespace chimp::screens
