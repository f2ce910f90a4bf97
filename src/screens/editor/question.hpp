#pragma once

#include "context.hpp"
#include "page.hpp"

namespace chimp::screens {

struct Choice {
    std::string name;
    std::string text;
    std::function<void()> take;
};

/// Asked over a screen before something is lost. The first choice is the safe one.
struct Question {
    std::string title;
    std::string text;
    std::vector<Choice> choices;
};

/// Adds a Cancel button of its own. Any answer empties `question` first.
void add_question(Page& page, const Context& context, std::optional<Question>& question);

} // namespace chimp::screens
