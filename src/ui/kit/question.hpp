#pragma once

#include "kit/bindings.hpp"
#include "kit/page.hpp"

namespace chimp::ui {

struct Choice {
    std::string name;
    std::string text;
    std::function<void()> take;
};

/// Asked over a screen. The first choice stands out, and has the focus.
struct Question {
    std::string title;
    std::string text;
    std::vector<Choice> choices;
};

/// Adds a Cancel button of its own. Every answer calls `dismiss` first, and Cancel then `cancel`.
void add_question(Page& page, const Question& question, const Handler& dismiss,
                  const Handler& cancel = {});

/// For Screen::act(). True if there was a question, and the command has closed it.
bool dismiss_on_back(std::optional<Question>& question, Command command);

} // namespace chimp::ui
