#pragma once

#include "chimp/cli/run.hpp"

#include <nlohmann/json.hpp>

#include <sstream>
#include <string>
#include <vector>

namespace chimp::test {

/// What a call of `chimp` did.
struct Called {
    int status = 0;
    std::string out;
    std::string err;

    /// Parses every line of the output as JSON, and throws if one is invalid.
    std::vector<nlohmann::json> records() const {
        std::vector<nlohmann::json> all;
        std::istringstream lines(out);
        for (std::string line; std::getline(lines, line);) {
            all.push_back(nlohmann::json::parse(line));
        }
        return all;
    }

    /// Throws unless the output is one JSON value.
    nlohmann::json record() const { return nlohmann::json::parse(out); }
};

inline Called call(const std::vector<std::string>& arguments, const std::string& input = {},
                   bool on_terminal = false) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(arguments, {in, out, err, on_terminal, on_terminal});
    return {status, out.str(), err.str()};
}

} // namespace chimp::test
