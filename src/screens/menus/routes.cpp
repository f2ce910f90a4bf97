#include "routes.hpp"

#include "editor/editor.hpp"
#include "menus.hpp"
#include "places.hpp"
#include "sort/sort_routes.hpp"

#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "chimp/files/text.hpp"

namespace chimp::screens {
namespace {

void tell_warnings(Context& context, const std::string& file,
                   const std::vector<files::Problem>& warnings) {
    constexpr std::size_t most_told = 3;
    for (std::size_t i = 0; i < std::min(warnings.size(), most_told); ++i) {
        context.notify(files::describe(file, warnings[i]));
    }
}

/// What comes from outside replaces what was open, unless it is broken.
void open_reading(Context& context, files::Place place, files::Reading reading) {
    if (reading.level) {
        context.go_home();
        tell_warnings(context, place.name, reading.warnings);
    }
    context.open(make_read_level(context, std::move(place), std::move(reading)));
}

void open_code(Context& context, const std::string& code) {
    open_reading(context, {.mode = files::Mode::code, .name = "Share code"},
                 files::read_code(code));
}

bool names_a_file(const std::string& text) {
    std::error_code ignored;
    return std::filesystem::exists(files::to_path(text), ignored);
}

std::string without_padding(const std::string& text) {
    constexpr const char* padding = " \t\r\n\"";
    const std::size_t first = text.find_first_not_of(padding);
    return first == std::string::npos
               ? ""
               : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

} // namespace

void open_launch(Context& context) {
    context.open(make_title(context));
    if (context.launch.edit) {
        const std::filesystem::path file = files::to_path(context.launch.open);
        context.open(file.empty() ? make_editor(context) : make_editor_on(context, file));
    } else if (!context.launch.open.empty()) {
        open_path(context, context.launch.open);
    }
}

void open_path(Context& context, const std::string& path) {
    if (!names_a_file(path) && files::looks_like_code(path)) {
        open_code(context, path);
        return;
    }
    if (!names_a_file(path) && path.find(',') != std::string::npos &&
        open_sort_text(context, path)) {
        return;
    }
    // Continue must find it again from another working directory.
    std::error_code ignored;
    const std::filesystem::path whole = std::filesystem::absolute(files::to_path(path), ignored);
    if (std::filesystem::is_directory(whole, ignored)) {
        context.go_home();
        context.open(make_level_select(context, whole));
        return;
    }
    open_reading(context,
                 {.mode = files::Mode::file,
                  .name = files::printable(files::to_text(whole.filename())),
                  .path = files::to_text(whole)},
                 files::read_level(whole));
}

void open_pasted(Context& context, const std::string& text) {
    const std::string bare = without_padding(text);
    if (bare.starts_with('{')) {
        const std::string name = "Pasted level";
        open_reading(context, {.mode = files::Mode::code, .name = name},
                     files::parse_level(text, name));
    } else if (names_a_file(bare) && files::to_path(bare).is_absolute()) {
        open_path(context, bare);
    } else if (files::looks_like_code(text)) {
        open_code(context, text);
    } else if (!open_sort_text(context, bare)) {
        context.notices.remark("There is no level to paste. Copy a share code first.");
    }
}

} // namespace chimp::screens
