#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace chimp::cli {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;         ///< Whether `out` is a terminal and NO_COLOR is unset.
    bool progress = false;       ///< Whether `err` is a terminal, which can show a progress bar.
    bool github_actions = false; ///< Whether both streams go to the log of a GitHub workflow.
};

/// Runs `chimp` with these UTF-8 arguments, and returns its exit status.
int run(const std::vector<std::string>& arguments, const Streams& streams);

/// Calls run() with this process's own command line and standard streams.
int run_program(int argc, const char* const* argv);

} // namespace chimp::cli
