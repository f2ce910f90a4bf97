#include "report.hpp"

#include "chimp/files/text.hpp"

#include <algorithm>
#include <utility>

namespace chimp::files {
namespace {

/// Enough for every cell of a board to be wrong. It bounds the time and memory of a hostile file.
constexpr std::size_t max_problems = 200;

} // namespace

void Report::error(std::size_t place, std::string message) {
    add(errors_, place, std::move(message));
}

void Report::warn(std::size_t place, std::string message) {
    add(warnings_, place, std::move(message));
}

Problem Report::locate(std::size_t place, std::string message) const {
    const std::string_view before = text_.substr(0, place);
    const std::size_t line_start = before.rfind('\n') + 1; // On the first line, npos + 1 is 0.
    return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(length(before.substr(line_start))) + 1, std::move(message)};
}

void Report::add(std::vector<Problem>& problems, std::size_t place, std::string message) const {
    if (problems.size() < max_problems) {
        problems.push_back(locate(place, std::move(message)));
    } else if (problems.size() == max_problems) {
        problems.push_back(locate(text_.size(), "there are more, which are not shown"));
    }
}

std::vector<Problem> Report::in_order(std::vector<Problem> problems) {
    std::stable_sort(problems.begin(), problems.end(), [](const Problem& a, const Problem& b) {
        return std::pair(a.line, a.column) < std::pair(b.line, b.column);
    });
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
