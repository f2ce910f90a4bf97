#include "chimp/files/share.hpp"
#include "chimp/rules/notation.hpp"
#include "commands.hpp"
#include "levels.hpp"

namespace chimp::cli {
namespace {

Status share_level(const Arguments& arguments, Console& console) {
    return for_the_level(arguments, console, [&](const Source& source) {
        const std::string code = files::share_code(source.puzzle());
        console.say(code);
        return conclude(
            console, source,
            record_for(source).add("code", code).add("board", picture(source.puzzle())));
    });
}

} // namespace

Command share_command() {
    return {"share",
            "Print a short code that holds a level's whole board",
            {level_option()},
            {"chimp share my-level.json", "chimp share my-level.json | chimp solve -"},
            share_level};
}

} // namespace chimp::cli
