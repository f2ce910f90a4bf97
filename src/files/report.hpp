#pragma once

#include "chimp/files/level.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace chimp::files {

/// Gathers what is wrong with one text. A place in it is a number of bytes from its start.
class Report {
public:
    /// The text must outlive the report.
    explicit Report(std::string_view text) : text_(text) {}

    void error(std::size_t place, std::string message);
    void warn(std::size_t place, std::string message);

    Problem locate(std::size_t place, std::string message = {}) const;
    bool has_errors() const { return !errors_.empty(); }

    /// In the order of the text.
    std::vector<Problem> errors() const { return in_order(errors_); }
    std::vector<Problem> warnings() const { return in_order(warnings_); }

private:
    void add(std::vector<Problem>& problems, std::size_t place, std::string message) const;
    static std::vector<Problem> in_order(std::vector<Problem> problems);

    std::string_view text_;
    std::vector<Problem> errors_;
    std::vector<Problem> warnings_;
};

} // namespace chimp::files
