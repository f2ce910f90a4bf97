#include "chimp/sort/study.hpp"

#include "choices.hpp"

namespace chimp::sort {
namespace {

/// Random play that lasts this long is going round in circles.
constexpr int most_random_pours = 500;

/// Solves boards, and remembers whether any was too big.
class Judge {
public:
    explicit Judge(Budget budget) : budget_(budget) {}

    Answer operator()(const Board& board) {
        Answer answer = solve(board, budget_);
        sure_ = sure_ && answer.verdict != Verdict::unknown;
        return answer;
    }

    bool is_sure() const { return sure_; }

private:
    Budget budget_;
    bool sure_ = true;
};

void add_position(Study& study, const Board& board, int remaining, Judge& judge) {
    const std::vector<Pour> pours = choices(board);
    Mean optimal;
    for (const Pour pour : pours) {
        const std::optional<int> then = par(judge(apply(board, pour)));
        study.safe.tally(then.has_value());
        optimal.tally(then == remaining - 1);
    }
    study.branching.add(static_cast<double>(pours.size()));
    study.optimal.add(optimal.value().value_or(0));
}

Board after_random_play(Board board, const Pick& pick) {
    for (int played = 0; played < most_random_pours; ++played) {
        const std::vector<Pour> pours = choices(board);
        if (pours.empty()) {
            break;
        }
        board = apply(board, pours[pick(static_cast<int>(pours.size()))]);
    }
    return board;
}

void add_sortable(Study& study, const Board& start, const std::vector<Pour>& answer, Judge& judge) {
    const int shortest = static_cast<int>(answer.size());
    study.par.add(shortest);

    Board board = start;
    for (int played = 0; played < shortest; ++played) {
        add_position(study, board, shortest - played, judge);
        board = apply(board, answer[played]);
    }

    const std::optional<int> by_thumb = play_by_thumb(start);
    study.thumb_loses.tally(!by_thumb);
    if (by_thumb) {
        study.thumb.add(*by_thumb - shortest);
    }
}

/// The kinds of pour, in the order that the rule of thumb likes them.
enum class Liking : std::uint8_t { completes, onto_one_colour, merges, into_empty, splits };

Liking liking(const Board& board, Pour pour) {
    if (board[pour.to].empty()) {
        return Liking::into_empty;
    }
    if (completes(board, pour)) {
        return Liking::completes;
    }
    if (poured_count(board, pour) < board[pour.from].top_run()) {
        return Liking::splits;
    }
    return board[pour.to].is_one_colour() ? Liking::onto_one_colour : Liking::merges;
}

} // namespace

void add_to_study(Study& study, const Board& board, const Pick& pick, Budget budget) {
    Judge judge(budget);
    Study grown = study;
    const Answer answer = judge(board);
    grown.unsortable.tally(answer.verdict == Verdict::unsortable);
    if (answer.verdict == Verdict::sortable) {
        add_sortable(grown, board, answer.pours, judge);
        grown.random_loses.tally(!par(judge(after_random_play(board, pick))));
    }
    if (judge.is_sure()) {
        study = grown;
    } else {
        ++study.unknown;
    }
}

std::optional<int> play_by_thumb(const Board& board) {
    std::vector<Board> seen{board};
    while (!is_sorted(seen.back())) {
        const Board now = seen.back();
        std::vector<Pour> pours = choices(now);
        std::erase_if(pours, [&](Pour pour) {
            const Board then = apply(now, pour);
            return std::ranges::any_of(seen, [&](const Board& old) { return is_alike(old, then); });
        });
        if (pours.empty()) {
            return std::nullopt;
        }
        const Pour best = std::ranges::min(pours, {}, [&](Pour pour) { return liking(now, pour); });
        seen.push_back(apply(now, best));
    }
    return static_cast<int>(seen.size()) - 1;
}

} // namespace chimp::sort
