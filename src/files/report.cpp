#include "report.hpp"

#include "chimp/files/text.hpp"

#include <utility>

namespace chimp::files {
namespace {

/// Enough for every cell of a board to be wrong. It bounds the time and memory of a hostile file.
constexpr std::size_t max_problems = 200;

/// Moves a line and column past some text.
void walk(Problem& at, std::string_view text) {
    for (const char byte : text) {
        if (byte == '\n') {
            ++at.line;
            at.column = 1;
        } else if ((byte & 0xC0) != 0x80) { // Not a later byte of a character.
            ++at.column;
        }
    }
}

} // namespace

void Report::error(std::size_t place, std::string message) {
    add(errors_, place, std::move(message));
}

void Report::warn(std::size_t place, std::string message) {
    add(warnings_, place, std::move(message));
}

Problem Report::locate(std::size_t place) const {
    Problem at{1, 1};
    walk(at, text_.substr(0, place));
    return at;
}

void Report::add(Messages& messages, std::size_t place, std::string message) const {
    if (messages.size() < max_problems) {
        messages.emplace(place, std::move(message));
    } else if (messages.size() == max_problems) {
        messages.emplace(text_.size(), "there are more, which are not shown");
    }
}

std::vector<Problem> Report::in_order(const Messages& messages) const {
    std::vector<Problem> problems;
    Problem at{1, 1};
    std::size_t walked = 0;
    for (const auto& [place, message] : messages) {
        walk(at, text_.substr(walked, place - walked));
        walked = place;
        problems.push_back({at.line, at.column, message});
    }
    return problems;
}

std::string describe(std::string_view file, const Problem& problem) {
    std::string text(file);
    if (problem.line > 0) {
        text += ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column);
    }
    return printable(text + ": " + problem.message);
}

} // namespace chimp::files
