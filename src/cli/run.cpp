#include "chimp/cli/run.hpp"

#include "command_line.hpp"
#include "options.hpp"

#include <new>

namespace chimp::cli {
namespace {

/// Returns the innermost subcommand that was parsed, even if parsing failed after it.
const CLI::App& parsed_command(const CLI::App& app) {
    return app.get_subcommands().empty() ? app : parsed_command(*app.get_subcommands().front());
}

bool wants_help(const CLI::App& app) {
    return app.count("--help") > 0 ||
           (!app.get_subcommands().empty() && wants_help(*app.get_subcommands().front()));
}

/// Returns the command's name after those of its parents, such as "chimp sort solve".
std::string full_name(const CLI::App& command) {
    const CLI::App* const parent = command.get_parent();
    return parent == nullptr ? command.get_name() : full_name(*parent) + ' ' + command.get_name();
}

Status refuse(const CLI::App& command, std::string why, const Streams& streams) {
    std::string choices;
    for (const CLI::App* const subcommand : command.get_subcommands(nullptr)) {
        choices += ' ' + subcommand->get_name();
    }
    const std::vector<std::string> unknown = command.remaining();
    if (!choices.empty() && !unknown.empty() && !unknown.front().starts_with('-')) {
        why = fmt::format("there is no command {}", files::in_quotes(unknown.front()));
    }
    streams.err << fmt::format("{}: {}\n", full_name(command), files::printable(why));
    if (!choices.empty()) {
        streams.err << fmt::format("The commands are:{}\n", choices);
    }
    streams.err << fmt::format("Try \"{} --help\".\n", full_name(command));
    return Status::usage_error;
}

Status run_command(const CLI::App& command, const Invocation& invocation, const Streams& streams) {
    if (invocation.run == nullptr) {
        return refuse(command, "a command is needed", streams);
    }
    try {
        Console console(streams, command.count("--json") > 0);
        return invocation.run(invocation.arguments, console);
    } catch (const WriteFailed&) {
        return Status::bad_input;
    } catch (const std::bad_alloc&) {
        streams.err << fmt::format("{}: out of memory: try a lower --limit\n", full_name(command));
        return Status::bad_input;
    }
}

Status parse_and_run(const std::vector<std::string>& arguments, const Streams& streams) {
    Invocation invocation;
    CLI::App app;
    declare_commands(app, invocation);
    try {
        app.parse(escape_arguments(arguments));
    } catch (const CLI::Success& request) {
        app.exit(request, streams.out, streams.err);
        return Status::ok;
    } catch (const CLI::ConversionError& wrong_value) {
        // CLI11 converts values before it looks for --help, but --help should win over a bad value.
        if (!wants_help(app)) {
            return refuse(parsed_command(app), wrong_value.what(), streams);
        }
        streams.out << app.help();
        return Status::ok;
    } catch (const CLI::ParseError& error) {
        return refuse(parsed_command(app), error.what(), streams);
    }
    return run_command(parsed_command(app), invocation, streams);
}

} // namespace

int run(const std::vector<std::string>& arguments, const Streams& streams) {
    Status status = parse_and_run(arguments, streams);
    if (!streams.out.flush()) {
        streams.err << "chimp: the output could not be written\n";
        status = std::max(status, Status::bad_input);
    }
    return static_cast<int>(status);
}

} // namespace chimp::cli
