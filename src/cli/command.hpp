#pragma once

#include "console.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

// A command is described as plain data, so that only run.cpp has to compile the parser.

namespace chimp::cli {

/// The exit status. Of several, the greatest counts.
enum class Status : std::uint8_t { fine, bad_input, wrong_call };

/// Throw it to end a command with a message and the status wrong_call.
struct WrongCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Option {
    std::string name;  ///< "--seed", or "LEVEL" for arguments that go by position.
    std::string value; ///< What help calls its value, such as "N"; empty for a switch.
    std::string help;
    bool required = false;
    bool many = false; ///< Only for the last of those that go by position.
};

/// What was given for a command's options, by their names.
class Arguments {
public:
    using Values = std::map<std::string, std::vector<std::string>>;
    explicit Arguments(Values given) : given_(std::move(given)) {}

    bool has(const std::string& name) const { return given_.contains(name); }
    std::vector<std::string> all(const std::string& name) const;
    std::optional<std::string> text(const std::string& name) const;

    /// Throws WrongCall unless what was given is a whole number in the range.
    std::optional<std::uint64_t>
    number(const std::string& name, std::uint64_t least = 0,
           std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;

private:
    Values given_;
};

using Action = std::function<Status(const Arguments&, Console&)>;

/// It either runs, and then takes --json too, or has subcommands.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    std::vector<std::string> examples;
    Action run;
    std::vector<Command> subcommands;
};

} // namespace chimp::cli
