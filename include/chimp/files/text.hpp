#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace chimp::files {

/// The error for a file in any encoding but UTF-8, or UTF-16 with a byte order mark.
inline constexpr std::string_view not_utf8_message =
    "this is not UTF-8 text: open the file in a text editor, choose Save As, and set the encoding "
    "to UTF-8";

/// Turns any bytes into one line of valid UTF-8 that is safe to show on a terminal or the screen.
/// Tabs and line breaks become spaces, other control characters and those that reorder text are
/// removed, and bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view bytes);

std::size_t code_point_count(std::string_view text);

/// Cuts the text to at most `limit` graphemes, and ends it in "..." if any were cut.
std::string shortened(std::string_view text, std::size_t limit);

/// Makes text printable, shortens it and puts it in double quotes, for quoting it in a message.
std::string in_quotes(std::string_view bytes);

/// Trims the spaces, line breaks and double quotes that surround copied text.
std::string_view unquoted(std::string_view text);

/// Returns true for an argument such as "-,AAB,BBA", which is a Ball Sort board and not an option.
bool starts_with_empty_tube(std::string_view argument);

/// Changes only A to Z, which suits the game's keywords. For a name, use unicode::folded().
std::string lower_case(std::string_view text);

/// Returns "1 move" or "4,000 moves". It is only for file errors and the command line, which are in
/// English. Text in the game uses Translator::plural().
std::string counted(std::size_t count, std::string_view noun);

} // namespace chimp::files
