#pragma once

#include "chimp/ui/view.hpp"

#include <iosfwd>
#include <string>

namespace chimp::trace {

/// Prints what is on the screen as JSON, for bug reports and end-to-end tests.
class Trace {
public:
    explicit Trace(std::ostream& out) : out_(out) {}

    /// Writes and flushes one line of JSON, unless it would be the same as the last.
    void record(const ui::View& view, ui::Seconds now);

private:
    std::ostream& out_;
    std::string last_;
};

} // namespace chimp::trace
