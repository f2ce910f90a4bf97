#include "kit/text_edit.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <utility>

namespace chimp::ui {
namespace {

/// Returns the grapheme boundary just before or after `at`, or `at` itself at the end of the text.
std::size_t letter_beside(std::string_view text, std::size_t at, bool forwards) {
    const auto letters = unicode::graphemes(forwards ? text.substr(at) : text.substr(0, at));
    if (letters.empty()) {
        return at;
    }
    return forwards ? at + letters.front().size() : at - letters.back().size();
}

/// Returns the start of the word before `at`, or the end of the word after it.
std::size_t word_beside(std::string_view text, std::size_t at, bool forwards) {
    if (forwards) {
        return std::min(text.find(' ', text.find_first_not_of(' ', at)), text.size());
    }
    const std::string_view before = text.substr(0, at);
    return before.substr(0, before.find_last_not_of(' ') + 1).rfind(' ') + 1;
}

} // namespace

std::size_t TextEdit::place_beside(bool forwards, bool by_word) const {
    if (field_.is_selected) {
        return forwards ? field_.text.size() : 0;
    }
    return (by_word ? word_beside : letter_beside)(field_.text, caret_, forwards);
}

void TextEdit::erase_to(std::size_t place) {
    if (std::exchange(field_.is_selected, false)) {
        field_.text.clear();
        caret_ = 0;
        return;
    }
    const std::size_t first = std::min(place, caret_);
    field_.text.erase(first, std::max(place, caret_) - first);
    caret_ = first;
}

void TextEdit::type(std::string_view text) {
    erase_to(caret_);
    const std::string added = files::printable(text);
    std::size_t used = files::code_point_count(field_.text);
    for (const std::string_view letter : unicode::graphemes(added)) {
        used += files::code_point_count(letter);
        if (used > field_.most) {
            break;
        }
        field_.text.insert(caret_, letter);
        caret_ += letter.size();
    }
}

bool TextEdit::key(const KeyPress& press) {
    if (press.key == "Backspace" || press.key == "Delete") {
        erase_to(place_beside(press.key == "Delete", press.command));
    } else if (press.key == "Left" || press.key == "Right") {
        caret_ = place_beside(press.key == "Right", press.command);
    } else if (press.key == "Home" || press.key == "End") {
        caret_ = press.key == "Home" ? 0 : field_.text.size();
    } else if (press.key != "A" || !press.command) {
        return false;
    }
    field_.is_selected = press.key == "A";
    return true;
}

std::string TextEdit::shown(const std::string& composition) const {
    if (field_.is_selected && !field_.text.empty() && composition.empty()) {
        return field_.text;
    }
    return std::string(field_.text)
        .insert(caret_, composition.empty() ? "|" : '[' + composition + "]|");
}

} // namespace chimp::ui
