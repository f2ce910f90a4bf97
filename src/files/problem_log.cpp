#include "problem_log.hpp"

#include "chimp/files/text.hpp"

#include <algorithm>

namespace chimp::files {
namespace {

/// The limit allows an error in every cell, but bounds the time and memory that any file takes.
constexpr std::size_t max_problems = 200;

/// Advances the line and column in `at` to the end of the text.
void advance_past(Problem& at, std::string_view text) {
    if (const std::size_t last_break = text.rfind('\n'); last_break != std::string_view::npos) {
        at.line += static_cast<int>(std::ranges::count(text, '\n'));
        at.column = 1;
        text.remove_prefix(last_break + 1);
    }
    at.column += static_cast<int>(code_point_count(text));
}

} // namespace

ProblemLog ProblemLog::starting_at(std::size_t offset) const {
    ProblemLog log(text_);
    log.start_offset_ = offset;
    log.start_ = locate(offset);
    return log;
}

Problem ProblemLog::locate(std::size_t offset) const {
    Problem at = start_;
    advance_past(at, text_.substr(start_offset_, offset - start_offset_));
    return at;
}

void ProblemLog::add(Messages& messages, std::size_t offset, std::string message) const {
    if (messages.size() < max_problems) {
        messages.emplace(offset, std::move(message));
    } else if (messages.size() == max_problems) {
        messages.emplace(text_.size(), "there are more, which are not shown");
    }
}

std::vector<Problem> ProblemLog::to_problems(const Messages& messages) const {
    std::vector<Problem> problems;
    Problem at = start_;
    std::size_t previous = start_offset_;
    for (const auto& [offset, message] : messages) {
        advance_past(at, text_.substr(previous, offset - previous));
        previous = offset;
        problems.push_back({at.line, at.column, message});
    }
    return problems;
}

std::string describe(std::string_view file, const Problem& problem) {
    return printable(problem.line > 0 ? fmt::format("{}:{}:{}: {}", file, problem.line,
                                                    problem.column, problem.message)
                                      : fmt::format("{}: {}", file, problem.message));
}

} // namespace chimp::files
