#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// All that the game asks of Unicode. Apart from decode(), a function that takes UTF-8 accepts any
// bytes, and reads those that are not UTF-8 as U+FFFD.

namespace chimp::unicode {

struct Decoded {
    std::string text;     ///< Valid UTF-8 with no byte order mark.
    bool is_whole = true; ///< If false, `text` is only what came before the first bad byte.
};

/// Decodes a text file: UTF-16 if it begins with that byte order mark, and otherwise UTF-8.
Decoded decode(std::string_view bytes);

std::u32string code_points(std::string_view text);
std::string utf8_of(std::u32string_view codes);

/// Normalization form C, in which a letter and its accent are one code point where they can be.
std::string composed(std::string_view text);

/// Composed and case-folded. Texts that differ only in case or in normal form give the same result.
std::string folded(std::string_view text);

/// The text's grapheme clusters. Each is one character to a reader, such as a letter with its
/// accents. They point into the text.
std::vector<std::string_view> graphemes(std::string_view text);

/// How many columns of a terminal the text takes.
std::size_t columns(std::string_view text);

/// A letter or a digit of any script.
bool is_alphanumeric(char32_t code);

/// An accent or a vowel sign, which belongs to the letter before it.
bool is_mark(char32_t code);

bool is_control(char32_t code);

/// White space, or one of the invisible formatting characters that come along when text is copied.
bool is_blank(char32_t code);

/// A quotation mark that opens or closes, as word processors make them.
bool is_curly_quote(char32_t code);

} // namespace chimp::unicode
