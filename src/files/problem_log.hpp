#pragma once

#include "chimp/files/level.hpp"

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

/// Gathers what is wrong with one text. A place in it is a number of bytes from its start.
class ProblemLog {
public:
    /// The text is valid UTF-8, and must outlive the log.
    explicit ProblemLog(std::string_view text) : text_(text) {}

    template <class... Values>
    void error(std::size_t place, fmt::format_string<Values...> message, Values&&... values) {
        add(errors_, place, fmt::format(message, std::forward<Values>(values)...));
    }

    template <class... Values>
    void warn(std::size_t place, fmt::format_string<Values...> message, Values&&... values) {
        add(warnings_, place, fmt::format(message, std::forward<Values>(values)...));
    }

    /// A warning that a pin cannot be read.
    template <class... Values>
    void pin_fault(std::size_t place, fmt::format_string<Values...> message, Values&&... values) {
        const std::string text = fmt::format(message, std::forward<Values>(values)...);
        add(warnings_, place, text);
        add(pin_faults_, place, text);
    }

    /// An empty log for the places from this one on, which it finds without going back further.
    ProblemLog from(std::size_t place) const;

    /// The line and column of a place. It takes a walk through the text.
    Problem locate(std::size_t place) const;

    bool has_errors() const { return !errors_.empty(); }

    /// In the order of the text.
    std::vector<Problem> errors() const { return in_order(errors_); }
    std::vector<Problem> warnings() const { return in_order(warnings_); }
    std::vector<Problem> pin_faults() const { return in_order(pin_faults_); }

private:
    using Messages = std::multimap<std::size_t, std::string>; ///< By place.

    void add(Messages& messages, std::size_t place, std::string message) const;
    std::vector<Problem> in_order(const Messages& messages) const;

    std::string_view text_;
    std::size_t first_place_ = 0;
    Problem first_{1, 1}; ///< Where that is.
    Messages errors_;
    Messages warnings_;
    Messages pin_faults_;
};

} // namespace chimp::files
