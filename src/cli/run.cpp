#include "chimp/cli/run.hpp"

#include "chimp/files/text.hpp"
#include "commands.hpp"

#include <CLI/CLI.hpp>

#include <new>

namespace chimp::cli {
namespace {

Command chimp_command() {
    return {.name = "chimp",
            .summary = "Checks, solves, studies and deals Cheery Chimp levels, with no window.",
            .examples = {"chimp check levels", "chimp solve my-level.json",
                         "chimp study --json my-level.json", "chimp play --help"},
            .subcommands = all_commands()};
}

void declare(const Option& option, CLI::App& app) {
    if (option.name.starts_with('-') && option.value.empty()) {
        app.add_flag(option.name)->description(option.help);
        return;
    }
    CLI::Option* const added = app.add_option(option.name, CLI::callback_t(), option.help);
    added->type_name(option.value)->required(option.required);
    if (option.many) {
        added->expected(1, -1)->allow_extra_args();
    }
}

void declare(const Command& command, CLI::App& app) {
    app.allow_windows_style_options(false);
    app.require_subcommand(0, 1);
    for (const Option& option : command.options) {
        declare(option, app);
    }
    if (command.run) {
        declare(Option{"--json", "", "Print one JSON object a line, and nothing else"}, app);
    }
    for (const Command& subcommand : command.subcommands) {
        declare(subcommand, *app.add_subcommand(subcommand.name, subcommand.summary));
    }
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) {
        footer += "\n  ";
        footer += example;
    }
    app.footer(footer);
}

/// The command that the arguments name, as far as they were understood.
struct Chosen {
    const Command* command;
    const CLI::App* app;
    std::string call; ///< Such as "chimp sort solve".
};

Chosen choose(const Command& root, const CLI::App& app) {
    Chosen chosen{&root, &app, root.name};
    while (!chosen.app->get_subcommands().empty()) {
        chosen.app = chosen.app->get_subcommands().front();
        const std::vector<Command>& among = chosen.command->subcommands;
        chosen.command = &*std::ranges::find(among, chosen.app->get_name(), &Command::name);
        chosen.call += ' ' + chosen.command->name;
    }
    return chosen;
}

/// CLI11 takes "[a]" for a list, but it may be a folder. No true argument has a zero byte.
constexpr char not_a_list = '\0';

std::vector<std::string> for_parser(const std::vector<std::string>& arguments) {
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
    for (std::string& argument : reversed) {
        if (argument.ends_with(']')) {
            argument += not_a_list;
        }
    }
    return reversed;
}

Arguments arguments_of(const Chosen& chosen) {
    Arguments::Values given;
    for (const Option& option : chosen.command->options) {
        for (std::string value : chosen.app->get_option(option.name)->results()) {
            std::erase(value, not_a_list);
            given[option.name].push_back(std::move(value));
        }
    }
    return Arguments(std::move(given));
}

Status refuse(const Chosen& chosen, const std::string& why, const Streams& streams) {
    streams.err << chosen.call << ": " << files::printable(why) << '\n';
    if (!chosen.command->run) {
        streams.err << "The commands are:";
        for (const Command& subcommand : chosen.command->subcommands) {
            streams.err << ' ' << subcommand.name;
        }
        streams.err << '\n';
    }
    streams.err << "Try \"" << chosen.call << " --help\".\n";
    return Status::wrong_call;
}

Status perform(const Chosen& chosen, const Streams& streams) {
    if (!chosen.command->run) {
        return refuse(chosen, "a command is needed", streams);
    }
    try {
        Console console(streams, chosen.app->count("--json") > 0);
        return chosen.command->run(arguments_of(chosen), console);
    } catch (const WrongCall& wrong) {
        return refuse(chosen, wrong.what(), streams);
    } catch (const std::bad_alloc&) {
        streams.err << chosen.call << ": out of memory: try a lower --limit\n";
        return Status::bad_input;
    }
}

Status parse_and_perform(const std::vector<std::string>& arguments, const Streams& streams) {
    const Command root = chimp_command();
    CLI::App app(root.summary, root.name);
    app.set_version_flag("--version", "chimp " CHIMP_VERSION);
    app.get_formatter()->column_width(24);
    declare(root, app);
    try {
        app.parse(for_parser(arguments));
    } catch (const CLI::Success& request) {
        app.exit(request, streams.out, streams.err);
        return Status::fine;
    } catch (const CLI::ParseError& error) {
        const Chosen chosen = choose(root, app);
        const std::vector<std::string> unknown = chosen.app->remaining();
        if (!chosen.command->run && !unknown.empty() && !unknown.front().starts_with('-')) {
            return refuse(chosen, "there is no command " + files::in_quotes(unknown.front()),
                          streams);
        }
        return refuse(chosen, error.what(), streams);
    }
    return perform(choose(root, app), streams);
}

} // namespace

int run(const std::vector<std::string>& arguments, const Streams& streams) {
    Status status = parse_and_perform(arguments, streams);
    if (!streams.out.flush()) {
        streams.err << "chimp: the output could not be written\n";
        status = std::max(status, Status::bad_input);
    }
    return static_cast<int>(status);
}

} // namespace chimp::cli
