#pragma once

#include "kit/bindings.hpp"
#include "kit/page.hpp"

namespace chimp::ui {

struct Choice {
    std::string name;
    std::string text;
    std::function<void()> take;
};

/// A dialog over a screen. Its first choice is highlighted, and has the focus.
struct Question {
    std::string title;
    std::string text;
    std::vector<Choice> choices;
};

/// Adds the dialog with a Cancel button after its choices. Every button calls `dismiss` first, and
/// Cancel then calls `cancel`.
void add_question(Page& page, const Question& question, const Handler& dismiss,
                  const Handler& cancel = {});

/// Closes an open question if the command is Back, and returns true if it did.
bool dismiss_on_back(std::optional<Question>& question, Command command);

} // namespace chimp::ui
