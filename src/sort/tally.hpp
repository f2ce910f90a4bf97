#pragma once

#include "tokenizer.hpp"

// The reader's last step: counting the balls of tubes that were found in a text.

namespace chimp::sort {

/// What one ball is written as.
enum class Spelling : std::uint8_t {
    character,
    word,
    phrase, ///< Words with a space between them are one name.
};

/// Words for an empty place, as is_among() takes them.
inline constexpr std::string_view empty_words = " empty none null air ";

/// A word for each ball and a gap for each empty place. `blanks` are the words that are gaps.
Tokens places_in(TokenSpan tube, Spelling spelling, std::string_view blanks = "");

/// The board, if the tubes add up and are within the limits.
Reading read_tubes(const std::vector<TokenSpan>& tubes, Spelling spelling, bool top_first);

/// Each colour has one tubeful, so the text may well be meant this way even if it is refused.
bool adds_up(const Reading& reading);

/// 0 for a board, and more the less a fault suggests that the text was meant this way.
int distance_of(const Reading& reading);

/// For two readings of the same balls. At one distance, fewer miscounted colours is nearer.
bool is_nearer(const Reading& one, const Reading& other);

} // namespace chimp::sort
