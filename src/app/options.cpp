#include "options.hpp"

#include "chimp/files/roster.hpp"
#include "chimp/files/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace chimp::app {
namespace {

constexpr int usage_error_status = 2;

constexpr const char* examples = R"(Examples:
  cheery-chimp                         start at the title screen
  cheery-chimp my-level.json           play a level, reloading it whenever it is saved
  cheery-chimp my-pack/                play a folder of levels
  cheery-chimp --edit my-level.json    open a level in the editor
  cheery-chimp --picture a.png pack/   draw a sheet of a pack's boards
  cheery-chimp --player Sam            play as Sam, who is added if need be
  cheery-chimp --save-dir spare        play with separate progress and settings

To check, solve or deal levels without a window, see: chimp --help)";

/// Returns the arguments in reverse, as CLI11 wants them. A Ball Sort board that starts with an
/// empty tube gets a zero byte in front, so that it is not taken for an option.
std::vector<std::string> arguments_for_cli11(int count, const char* const* arguments) {
    std::vector<std::string> reversed;
    for (int at = count - 1; at > 0; --at) {
        reversed.push_back(std::string(files::starts_with_empty_tube(arguments[at]) ? 1 : 0, '\0') +
                           arguments[at]);
    }
    return reversed;
}

std::map<std::string, i18n::Language> languages_by_code() {
    std::map<std::string, i18n::Language> all;
    for (const i18n::Language& language : i18n::languages()) {
        all.emplace(language.code, language);
    }
    all.emplace(i18n::pseudo_language.code, i18n::pseudo_language);
    return all;
}

std::string fault_in_name(const std::string& name) {
    return files::tidy_player_name(name)
               ? ""
               : fmt::format("a name needs from 1 to {} characters of UTF-8 text",
                             files::max_player_name);
}

} // namespace

std::variant<Options, EarlyExit> parse_options(int count, const char* const* arguments,
                                               std::ostream& out, std::ostream& errors) {
    Options options;
    CLI::App command("Cheery Chimp, a calm colour-mixing puzzle.", "cheery-chimp");
    command.allow_windows_style_options(false);
    command.set_version_flag("--version", "cheery-chimp " CHIMP_VERSION);
    CLI::Option* level = command
                             .add_option("LEVEL", options.open,
                                         "A level file, a pack, a share code or a Ball Sort board")
                             ->type_name("");
    CLI::Option* edit =
        command.add_flag("--edit", options.edit, "Open the editor, on LEVEL if one is given");
    // Without this check, swapping the two file names by mistake would overwrite the level.
    const auto ends_in_png = [](const std::string& file) -> std::string {
        return files::lower_case(file).ends_with(".png") ? ""
                                                         : "the picture's name must end in .png";
    };
    command
        .add_option("--picture", options.picture, "Draw LEVEL into FILE.png, and open no window")
        ->type_name("FILE.png")
        ->check(ends_in_png)
        ->needs(level)
        ->excludes(edit);
    command.add_option("--save-dir", options.save_folder, "Keep progress and settings in DIR")
        ->type_name("DIR");
    command.add_option("--player", options.player, "Play as NAME, who is added if they are new")
        ->type_name("NAME")
        ->check(fault_in_name);
    const std::map<std::string, i18n::Language> languages = languages_by_code();
    command
        .add_option_function<std::string>(
            "--language", [&](const std::string& code) { options.language = languages.at(code); },
            "Show the game in this language; pseudo is for testing layouts")
        ->type_name("CODE")
        ->transform(CLI::IsMember(languages, CLI::ignore_case));
    command.add_flag("--trace", options.trace, "Print a line of JSON whenever the screen changes");
    try {
        command.parse(arguments_for_cli11(count, arguments));
        std::erase(options.open, '\0');
    } catch (const CLI::CallForHelp&) {
        // The examples are not set as CLI11's footer, because it reflows that from version 2.5 on.
        const std::string help = command.help();
        out << help.substr(0, help.find_last_not_of('\n') + 1) << "\n\n" << examples << '\n';
        return EarlyExit{0};
    } catch (const CLI::ParseError& error) {
        return EarlyExit{command.exit(error, out, errors) == 0 ? 0 : usage_error_status};
    }
    return options;
}

} // namespace chimp::app
