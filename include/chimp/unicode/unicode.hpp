#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// These are the game's Unicode helpers. Apart from decode(), a function that takes UTF-8 accepts
// any bytes, and reads invalid ones as U+FFFD.

namespace chimp::unicode {

struct DecodedText {
    std::string text;     ///< Valid UTF-8 with no byte order mark.
    bool is_whole = true; ///< If false, `text` is only what came before the first bad byte.
};

/// Decodes a text file: UTF-16 if it begins with that byte order mark, and otherwise UTF-8.
DecodedText decode(std::string_view bytes);

std::string made_valid(std::string_view text);
std::u32string code_points(std::string_view text);
std::string utf8_of(std::u32string_view codes);

/// Converts to normalization form C (NFC), which joins a letter and its accent where it can.
std::string composed(std::string_view text);

/// Applies NFC and case folding, so that texts can be compared without regard to either.
std::string folded(std::string_view text);

/// Splits the text into grapheme clusters, each of which a reader sees as one character, such as a
/// letter with its accents. The results point into `text`.
std::vector<std::string_view> graphemes(std::string_view text);

/// Returns the width of the text in terminal columns.
std::size_t columns(std::string_view text);

/// Each of these stands for some of Unicode's general categories.
enum class Category : std::uint8_t {
    other,
    alphanumeric, ///< L and Nd
    mark,         ///< M
    control,      ///< Cc
    blank,        ///< Z and Cf
    quote,        ///< Pi and Pf
};

Category category_of(char32_t code);

/// Tests for a letter or a digit of any script.
bool is_alphanumeric(char32_t code);

/// Tests for a combining mark, such as an accent, which belongs to the letter before it.
bool is_mark(char32_t code);

bool is_control(char32_t code);

/// Tests for white space, or an invisible formatting character such as copied text often has.
bool is_blank(char32_t code);

/// Tests for an opening or closing quotation mark, such as word processors insert.
bool is_curly_quote(char32_t code);

} // namespace chimp::unicode
