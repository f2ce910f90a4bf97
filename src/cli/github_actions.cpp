#include "github_actions.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>

namespace chimp::cli {
namespace {

/// A command begins a line with `::`, or has this older prefix anywhere in it.
constexpr std::string_view older_prefix = "##[";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::string escaped_message(std::string_view text) {
    return replaced(files::printable(text), "%", "%25");
}

std::string escaped_property(std::string_view text) {
    return replaced(replaced(escaped_message(text), ":", "%3A"), ",", "%2C");
}

} // namespace

std::string annotation(std::string_view severity, std::string_view file,
                       const files::Problem& problem) {
    // GitHub matches the file by its path from the top of the repository, with no "./" before it.
    if (file.starts_with("./")) {
        file.remove_prefix(2);
    }
    std::string place;
    if (!file.empty()) {
        place = fmt::format(" file={}", escaped_property(file));
        if (problem.line > 0) {
            place += fmt::format(",line={},col={}", problem.line, problem.column);
        }
    }
    return fmt::format("::{}{}::{}", severity, place, escaped_message(problem.message));
}

std::string without_commands(std::string line) {
    // The runner skips any kind of space before `::`, so it is broken up wherever it stands.
    return replaced(replaced(replaced(std::move(line), "::", ": :"), "::", ": :"), older_prefix,
                    "## [");
}

std::string json_without_commands(std::string line) {
    return replaced(std::move(line), older_prefix, R"(#\u0023[)");
}

} // namespace chimp::cli
