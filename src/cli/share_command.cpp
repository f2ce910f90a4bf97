#include "chimp/files/share.hpp"
#include "chimp/rules/notation.hpp"
#include "levels.hpp"

namespace chimp::cli {

Status share_command(const Arguments& arguments, Console& console) {
    const InputLevel level = single_level(arguments, console);
    if (!level.reading.level) {
        return report_level(console, level);
    }
    const std::string code = files::share_code(level.puzzle());
    console.print(code);
    return report_level(console, level, {{"code", code}, {"board", picture(level.puzzle())}});
}

} // namespace chimp::cli
