#include "chimp/ui/outline.hpp"

#include <algorithm>

namespace chimp::ui {
namespace {

/// Words that are drawn at a place in the window.
struct PlacedText {
    Point at;
    std::string text;
};

std::string joined(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + ' ' + second;
}

std::optional<PlacedText> text_of(const Item& item) {
    if (const auto* const label = std::get_if<Label>(&item)) {
        return PlacedText{label->box.centre(), joined(label->lead, label->text)};
    }
    if (const auto* const counter = std::get_if<Counter>(&item)) {
        return PlacedText{counter->box.centre(), joined(counter->caption, counter->value)};
    }
    if (const auto* const stone = std::get_if<Stone>(&item)) {
        return PlacedText{stone->centre, stone->number};
    }
    return std::nullopt;
}

/// Names a button that has no words on it and no tooltip.
std::string name_for(const Button& button, const i18n::Translator& tr) {
    switch (button.icon) {
    case Icon::left:
    case Icon::up:
        return button.name == "back" ? tr.in_context("action", "Back")
                                     : tr.in_context("page or step", "Previous");
    case Icon::right:
    case Icon::down:
        return tr.in_context("page or step", "Next");
    case Icon::minus:
        return tr("Less");
    case Icon::plus:
        return tr("More");
    default:
        return button.name;
    }
}

bool is_veil(const Item& item) {
    const auto* const panel = std::get_if<Panel>(&item);
    return panel != nullptr && panel->surface == Surface::veil;
}

} // namespace

Outline outline_of(const View& view, const i18n::Translator& tr) {
    Outline outline;
    std::vector<PlacedText> texts;
    for (const Item& item : view.items) {
        if (is_veil(item)) {
            outline = {};
            texts.clear();
        } else if (const auto* const button = std::get_if<Button>(&item)) {
            outline.buttons.push_back(*button);
        } else if (const auto* const bubble = std::get_if<Bubble>(&item)) {
            outline.speech = joined(bubble->title, bubble->text);
        } else if (const std::optional<PlacedText> text = text_of(item)) {
            texts.push_back(*text);
        }
    }
    for (const auto& [at, text] : texts) {
        if (text.empty() || text == view.notice || text == view.tooltip) {
            continue;
        }
        const auto under = std::ranges::find_if(
            outline.buttons, [point = at](const Button& one) { return one.box.contains(point); });
        if (under == outline.buttons.end()) {
            outline.texts.push_back(text);
        } else {
            under->text = joined(under->text, text);
        }
    }
    for (Button& button : outline.buttons) {
        if (button.text.empty()) {
            button.text = button.tip.empty() ? name_for(button, tr) : button.tip;
        }
    }
    return outline;
}

} // namespace chimp::ui
