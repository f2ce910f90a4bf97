#pragma once

#include "drawn_text.hpp"

#include <map>

namespace chimp::test {

/// Returns every text that the view's items hold, before any wrapping.
std::vector<std::string> texts_of(const ui::View& view);

/// Lists what is wrong with the text of a view: messages that are cut off or too small to read,
/// texts that overlap, split words and, in the pseudo-language, words that were not translated.
/// `lines` are as TextProbe finds them, and `user_texts` are the names and paths that are shown as
/// they are.
std::vector<std::string> text_faults(const ui::View& view, std::vector<DrawnText> lines,
                                     const std::vector<std::string>& user_texts);

/// The smallest font size that each item was drawn at, by the name of its screen and then its text.
using TextSizes = std::map<std::pair<std::string, std::string>, float>;

void record_sizes(const ui::View& view, const std::vector<DrawnText>& lines, TextSizes& sizes);

} // namespace chimp::test
