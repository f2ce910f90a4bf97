#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace chimp::files {

/// What is said of a file that is in any encoding but UTF-8, or UTF-16 with a byte order mark.
inline constexpr std::string_view not_utf8_message =
    "this is not UTF-8 text: open the file in a text editor, choose Save As, and set the encoding "
    "to UTF-8";

/// Any bytes as one line of valid UTF-8 that can only ever be text, on a terminal or the screen.
/// Tabs and line breaks become spaces; other control characters, and those that reorder text, go.
/// Bytes that are not UTF-8 become U+FFFD.
std::string printable(std::string_view bytes);

/// How many code points the text has.
std::size_t length(std::string_view text);

/// At most `most` characters, ending in "..." if some were cut. A letter keeps its accents.
std::string shortened(std::string_view text, std::size_t most);

/// Printable, short and in double quotes: how a message repeats what someone wrote.
std::string in_quotes(std::string_view bytes);

/// Without the spaces, line breaks and double quotes that surround copied text.
std::string_view unquoted(std::string_view text);

/// True for an argument such as "-,AAB,BBA": it starts with an empty tube, and is no option.
bool starts_with_empty_tube(std::string_view argument);

/// Changes only A to Z, for the game's own keywords. A name needs unicode::folded().
std::string lower_case(std::string_view text);

/// "1 move", "2 moves", "4,000 moves".
std::string counted(std::size_t count, std::string_view noun);

} // namespace chimp::files
