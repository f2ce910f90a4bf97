#include "console.hpp"

#include "chimp/files/text.hpp"
#include "github_actions.hpp"

#include <fmt/format.h>

#include <ostream>

namespace chimp::cli {

void Console::print(std::string_view line) {
    if (!json_) {
        write_text(streams_.out, std::string(line));
        has_printed_ = true;
    }
}

void Console::new_paragraph() {
    if (has_printed_) {
        print();
    }
}

void Console::print_json(const Json& record) {
    if (json_) {
        const std::string line = record.dump(-1, ' ', false, Json::error_handler_t::replace);
        // JSON lets some control characters through unescaped, and they could reach a terminal.
        const bool ascii_only = files::printable(line) != line;
        const std::string safe = record.dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
        write(streams_.out, streams_.github_actions ? json_without_commands(safe) : safe);
    }
}

void Console::print_error(std::string_view line) {
    write_text(streams_.err, files::printable(line));
}

void Console::annotate(std::string_view severity, std::string_view file,
                       const files::Problem& problem) {
    if (streams_.github_actions) {
        write(json_ ? streams_.err : streams_.out, annotation(severity, file, problem));
    }
}

void Console::progress(std::size_t done, std::size_t total) {
    if (!streams_.progress || total < 2 || done >= total) {
        return;
    }
    constexpr std::size_t width = 24;
    const std::string filled(done * width / total, '#');
    streams_.err << fmt::format("\r[{:.<{}}] {} of {}", filled, width, done, total) << std::flush;
    shows_progress_ = true;
}

std::string Console::styled(AnsiStyle style, std::string_view text) const {
    if (!streams_.colour) {
        return std::string(text);
    }
    return fmt::format("\x1B[{}{}m{}\x1B[0m", style <= AnsiStyle::cyan ? "" : "38;5;",
                       static_cast<int>(style), text);
}

void Console::write_text(std::ostream& stream, std::string line) {
    write(stream, streams_.github_actions ? without_commands(std::move(line)) : line);
}

void Console::write(std::ostream& stream, std::string_view line) {
    clear_progress();
    // Flush now, because the next line may come after a long search or go to the other stream.
    stream << line << '\n' << std::flush;
    if (!streams_.out) {
        throw WriteFailed();
    }
}

void Console::clear_progress() {
    if (shows_progress_) {
        streams_.err << "\r\x1B[K" << std::flush;
        shows_progress_ = false;
    }
}

} // namespace chimp::cli
