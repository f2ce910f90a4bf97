#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace chimp::cli {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;   ///< `out` is a terminal, and colour is welcome.
    bool progress = false; ///< `err` is a terminal.
};

/// Does what `chimp` does with these UTF-8 arguments, and returns its exit status.
int run(const std::vector<std::string>& arguments, const Streams& streams);

/// The same, on this process's own command line and standard streams.
int run_program(int argc, const char* const* argv);

} // namespace chimp::cli
