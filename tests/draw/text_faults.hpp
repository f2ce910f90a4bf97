#pragma once

#include "drawn_text.hpp"

namespace chimp::test {

/// Returns every text that the view's items hold, before any wrapping.
std::vector<std::string> texts_of(const ui::View& view);

/// Lists what is wrong with the text of a view in the pseudo-language: words that were not
/// translated, messages that are cut off or too small to read, and texts that overlap.
/// `user_texts` are the names and paths that are shown as they are.
std::vector<std::string> text_faults(TextProbe& probe, const ui::View& view,
                                     const std::vector<std::string>& user_texts);

} // namespace chimp::test
