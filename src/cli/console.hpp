#pragma once

#include "chimp/cli/run.hpp"
#include "chimp/files/level.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <string_view>

namespace chimp::cli {

/// The exit status. When there are several inputs, the program exits with the highest.
enum class Status : std::uint8_t { ok, bad_input, usage_error };

/// Thrown to end a command at once when its output cannot be written.
struct WriteFailed : std::exception {};

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

/// The values up to cyan are ANSI escape codes. The rest are indices in the 256-colour palette.
enum class AnsiStyle : std::uint8_t {
    bold = 1,
    faint = 2,
    red = 31,
    green = 32,
    yellow = 33,
    blue = 34,
    purple = 35,
    cyan = 36,
    mud = 137,
    orange = 208,
};

/// A command's input and output. A command passes each result to both print() and print_json(), and
/// only the form that the user asked for is written. A failed write throws WriteFailed.
class Console {
public:
    Console(const Streams& streams, bool json) : streams_(streams), json_(json) {}
    ~Console() { clear_progress(); }
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    std::istream& in() const { return streams_.in; }
    bool wants_json() const { return json_; }

    /// Prints a line, unless --json was given. Untrusted text must first be made printable().
    void print(std::string_view line = {});

    /// Prints an empty line, unless nothing has been printed yet.
    void new_paragraph();

    /// Prints the record on one line if --json was given.
    void print_json(const Json& record);

    /// Prints to standard error, with or without --json, after making control characters harmless.
    void print_error(std::string_view line);

    /// Marks the problem in its file if this runs in GitHub Actions, and otherwise does nothing.
    void annotate(std::string_view severity, std::string_view file, const files::Problem& problem);

    /// Shows a progress bar on a terminal until the next line is written, if `total` is above 1.
    void progress(std::size_t done, std::size_t total);

    /// Wraps the text in the style's escape codes if the output is a terminal.
    std::string styled(AnsiStyle style, std::string_view text) const;

private:
    void write_text(std::ostream& stream, std::string line);
    void write(std::ostream& stream, std::string_view line);
    void clear_progress();

    Streams streams_;
    bool json_;
    bool has_printed_ = false;
    bool shows_progress_ = false;
};

} // namespace chimp::cli
