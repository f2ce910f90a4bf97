#pragma once

#include "chimp/files/level.hpp"

#include <fmt/format.h>

#include <map>

namespace chimp::files {

/// Collects the errors and warnings about one text. An offset counts bytes from its start.
class ProblemLog {
public:
    /// The text is valid UTF-8, and must outlive the log.
    explicit ProblemLog(std::string_view text) : text_(text) {}

    template <class... Values>
    void error(std::size_t offset, fmt::format_string<Values...> message, Values&&... values) {
        add(errors_, offset, fmt::format(message, std::forward<Values>(values)...));
    }

    template <class... Values>
    void warn(std::size_t offset, fmt::format_string<Values...> message, Values&&... values) {
        add(warnings_, offset, fmt::format(message, std::forward<Values>(values)...));
    }

    /// Warns that "answer" or "needs" cannot be read, which also makes `chimp check` fail.
    template <class... Values>
    void warn_about_pin(std::size_t offset, fmt::format_string<Values...> message,
                        Values&&... values) {
        const std::string text = fmt::format(message, std::forward<Values>(values)...);
        add(warnings_, offset, text);
        add(pin_faults_, offset, text);
    }

    /// Returns an empty log for the text from this offset on. It remembers the line number there,
    /// so that each level of a pack file does not count the lines from the top again.
    ProblemLog starting_at(std::size_t offset) const;

    /// Returns the line and column of an offset. It scans the text, so it takes linear time.
    Problem locate(std::size_t offset) const;

    bool has_errors() const { return !errors_.empty(); }

    /// These list the problems in the order in which they occur in the text.
    std::vector<Problem> errors() const { return to_problems(errors_); }
    std::vector<Problem> warnings() const { return to_problems(warnings_); }
    std::vector<Problem> pin_faults() const { return to_problems(pin_faults_); }

private:
    using Messages = std::multimap<std::size_t, std::string>; ///< The messages by their offsets.

    void add(Messages& messages, std::size_t offset, std::string message) const;
    std::vector<Problem> to_problems(const Messages& messages) const;

    std::string_view text_;
    std::size_t start_offset_ = 0;
    Problem start_{1, 1}; ///< The line and column of `start_offset_`.
    Messages errors_;
    Messages warnings_;
    Messages pin_faults_;
};

} // namespace chimp::files
