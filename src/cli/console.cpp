#include "console.hpp"

#include "chimp/files/text.hpp"

#include <ostream>

namespace chimp::cli {

void Console::say(std::string_view line) {
    if (!json_) {
        write(streams_.out, line);
        has_spoken_ = true;
    }
}

void Console::new_paragraph() {
    if (has_spoken_) {
        say();
    }
}

void Console::emit(const Record& record) {
    if (json_) {
        write(streams_.out, record.line());
    }
}

void Console::complain(std::string_view line) {
    write(streams_.err, files::printable(line));
}

void Console::progress(std::size_t done, std::size_t total) {
    if (!streams_.progress || total < 2 || done > total) {
        return;
    }
    constexpr std::size_t width = 24;
    const std::size_t filled = done * width / total;
    streams_.err << "\r[" << std::string(filled, '#') << std::string(width - filled, '.') << "] "
                 << done << " of " << total << std::flush;
    shows_progress_ = true;
}

std::string Console::inked(Ink ink, std::string_view text) const {
    if (!streams_.colour) {
        return std::string(text);
    }
    return (ink < Ink::mud ? "\x1B[" : "\x1B[38;5;") + std::to_string(static_cast<int>(ink)) + 'm' +
           std::string(text) + "\x1B[0m";
}

void Console::write(std::ostream& stream, std::string_view line) {
    clear_progress();
    // The next line may be a long search away, or go to the other stream.
    stream << line << '\n' << std::flush;
}

void Console::clear_progress() {
    if (shows_progress_) {
        streams_.err << "\r\x1B[K" << std::flush;
        shows_progress_ = false;
    }
}

} // namespace chimp::cli
