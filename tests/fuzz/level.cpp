#include "chimp/files/level.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"
#include "fuzz.hpp"

namespace chimp::test {
namespace {

void check_problems(const std::vector<files::Problem>& problems) {
    for (const files::Problem& problem : problems) {
        require(files::printable(problem.message) == problem.message, "a message is printable");
        require(problem.message.size() < 500, "a message is short");
    }
}

} // namespace

void fuzz(std::string_view bytes) {
    const files::LevelReading reading = files::parse_level(bytes);
    require(reading.level.has_value() == reading.errors.empty(), "there is a level or an error");
    check_problems(reading.errors);
    check_problems(reading.warnings);
    if (!reading.draft) {
        return;
    }

    const files::Level& level = *reading.draft;
    const std::string text = level.name + level.author + level.tip + level.hint;
    require(files::printable(text) == text, "a level's text is printable");
    require(files::safe_file_name(level.name).find_first_of("./\\:") == std::string::npos,
            "a file name stays in its folder");
    require(files::parse_level(files::level_text(level)).draft == level,
            "a level survives its file");
    require(files::read_code(files::share_code(level.puzzle)).draft.value().puzzle == level.puzzle,
            "a board survives its code");
}

} // namespace chimp::test
