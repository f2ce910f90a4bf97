#pragma once

#include "commands.hpp"

#include <CLI/CLI.hpp>

namespace chimp::cli {

using CommandFunction = Status (*)(const Arguments&, Console&);

/// What a command line asks for.
struct Invocation {
    CommandFunction run = nullptr; ///< Null if the command line names no runnable command.
    Arguments arguments;
};

/// Declares every command and option. Parsing then fills in the invocation.
void declare_commands(CLI::App& chimp, Invocation& invocation);

} // namespace chimp::cli
