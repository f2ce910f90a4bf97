#pragma once

#include "kit/form.hpp"

#include "chimp/ui/intent.hpp"

namespace chimp::ui {

/// Holds the caret of a text field, and applies typing and editing keys to the field.
class TextEdit {
public:
    explicit TextEdit(FormField& field) : field_(field), caret_(field.text.size()) {}

    /// Inserts as much of the text as fits the field, with any control characters replaced.
    void type(std::string_view text);

    /// Returns false if the key is not one that edits text or moves the caret.
    bool key(const KeyPress& press);

    /// Returns the text to draw, with the caret and any unfinished text from an input method in it.
    std::string shown(const std::string& composition) const;

private:
    std::size_t place_beside(bool forwards, bool by_word) const;
    void erase_to(std::size_t place);

    FormField& field_;
    std::size_t caret_; ///< This is an offset in bytes.
};

} // namespace chimp::ui
