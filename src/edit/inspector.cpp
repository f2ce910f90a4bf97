#include "chimp/edit/inspector.hpp"

#include "chimp/files/level.hpp"
#include "chimp/solve/cause.hpp"

namespace chimp::edit {
namespace {

constexpr std::size_t glance = 1000;

void find_answer(Findings& found, solve::Budget budget) {
    const auto& [board, start] = found.puzzle;
    // A plain cause needs little search, and settles a board that is too big to solve.
    std::optional<solve::Cause> cause = solve::find_cause(board, start, {glance, budget.cancelled});
    found.answer = cause ? solve::Answer{solve::Verdict::unwinnable}
                         : solve::shortest_answer(board, start, budget);
    if (found.answer->verdict == solve::Verdict::unwinnable) {
        cause = cause ? cause : solve::find_cause(board, start, budget);
        found.trouble = cause ? solve::unwinnable_sentence(*cause)
                              : "no order of moves fills every ring at once";
    }
}

void count_positions(Findings& found, solve::Budget budget) {
    if (const auto map = solve::map_positions(found.puzzle.board, found.puzzle.start, budget)) {
        found.positions = map->positions();
        found.lost = map->lost();
    }
}

void find_needs(Findings& found, solve::Budget budget) {
    found.needs = solve::needs(found.puzzle, budget);
}

void find_useless(Findings& found, solve::Budget budget) {
    found.useless = solve::useless(found.puzzle, budget);
}

constexpr std::array questions{find_answer, count_positions, find_needs, find_useless};

} // namespace

std::optional<std::string> first_flaw(const Puzzle& puzzle) {
    const std::vector<std::string> flaws = files::flaws(puzzle);
    if (flaws.empty()) {
        return std::nullopt;
    }
    // The reader's advice on these two is about how to write them in a file.
    if (puzzle.start.empty()) {
        return "put a ball on the board";
    }
    return puzzle.board.rings().empty() ? "add a ring for a ball to reach" : flaws.front();
}

std::optional<int> Findings::par() const {
    if (!answer || answer->verdict != solve::Verdict::winnable) {
        return std::nullopt;
    }
    return static_cast<int>(answer->moves.size());
}

void Inspector::follow(const Puzzle& puzzle) {
    if (puzzle != findings_.puzzle) {
        job_.cancel();
        findings_ = {.puzzle = puzzle, .trouble = first_flaw(puzzle).value_or("")};
        answered_ = findings_.trouble.empty() ? 0 : questions.size();
    }
    if (std::optional<Findings> found = job_.take()) {
        findings_ = std::move(*found);
        const bool hopeless = findings_.answer.value().verdict == solve::Verdict::too_big;
        answered_ = hopeless ? questions.size() : answered_ + 1;
    }
    if (!job_.busy() && answered_ < questions.size()) {
        job_.start([found = findings_,
                    question = questions[answered_]](const std::atomic<bool>& stop) mutable {
            question(found, {.cancelled = &stop});
            return found;
        });
    }
}

} // namespace chimp::edit
