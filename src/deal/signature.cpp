#include "chimp/deal/signature.hpp"

#include "chimp/solve/answer.hpp"
#include "chimp/solve/study.hpp"

#include <algorithm>

namespace chimp::deal {
namespace {

struct Push {
    Colour mover = Colour::none;
    char sign = '+';
    Colour target = Colour::none;
};

std::vector<Push> pushes_in(const Puzzle& puzzle, const std::vector<Move>& moves) {
    std::vector<Push> pushes;
    Position position = puzzle.start;
    for (const Move move : moves) {
        const Outcome made = outcome(puzzle.board, position, move);
        if (made.met) {
            pushes.push_back({made.mover.colour, '+', made.met->colour});
        } else if (made.born) {
            pushes.push_back({made.mover.colour, '|', made.born->colour});
        }
        position = apply(puzzle.board, position, move);
    }
    return pushes;
}

/// Writes the pushes with the first primary of `order` as A, the second as B, and so on.
std::string pushes_text(const std::vector<Push>& pushes, std::span<const Colour> order) {
    const auto renamed = [order](Colour colour) {
        std::string text;
        for (std::size_t i = 0; i < order.size(); ++i) {
            text.append(holds(colour, order[i]) ? 1 : 0, static_cast<char>('A' + i));
        }
        return text;
    };
    std::string text;
    for (const Push push : pushes) {
        if (!text.empty()) {
            text += ' ';
        }
        text += renamed(push.mover) + push.sign + renamed(push.target);
    }
    return text;
}

/// Tries every lettering of the primaries and keeps the text that sorts first. That letters them in
/// order of appearance, even when two first appear in the same ball.
std::string canonical_text(const std::vector<Push>& pushes) {
    auto order = primaries;
    std::string least = pushes_text(pushes, order);
    while (std::ranges::next_permutation(order).found) {
        least = std::min(least, pushes_text(pushes, order));
    }
    return least;
}

} // namespace

std::optional<LevelSignature> signature_of(const Puzzle& puzzle, solve::Budget budget) {
    const solve::ShortestAnswer answer = solve::shortest_answer(puzzle.board, puzzle.start, budget);
    const auto needs = solve::needs(puzzle, budget, solve::Method::mapper);
    if (answer.verdict != solve::Verdict::winnable || !needs) {
        return std::nullopt;
    }
    return LevelSignature{canonical_text(pushes_in(puzzle, answer.moves)), *needs,
                          puzzle.start.size(), has_neutrals(puzzle)};
}

} // namespace chimp::deal
