#include "text_faults.hpp"

#include "chimp/i18n/language.hpp"
#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>

namespace chimp::test {
namespace {

using Texts = std::vector<std::string>;

constexpr float smallest_legible_size = 9;

Texts texts_of(const ui::Item& item) {
    if (const auto* label = std::get_if<ui::Label>(&item)) {
        return {label->lead, label->text};
    }
    if (const auto* button = std::get_if<ui::Button>(&item)) {
        return {button->text, button->key};
    }
    if (const auto* counter = std::get_if<ui::Counter>(&item)) {
        return {counter->caption, counter->value};
    }
    if (const auto* bubble = std::get_if<ui::Bubble>(&item)) {
        return {bubble->title, bubble->text};
    }
    return {};
}

bool any_has(const Texts& texts, const std::string& part) {
    return std::ranges::any_of(
        texts, [&](const std::string& text) { return text.find(part) != std::string::npos; });
}

/// The pseudo-language accents every vowel, so a word with a plain one was not translated. A single
/// letter is a key or part of a cell's name.
bool has_plain_word(const std::string& text) {
    const auto is_letter = [](unsigned char code) { return code < 128 && std::isalpha(code) != 0; };
    constexpr const char* vowels = "aeiouyAEIOUY";
    const char* const begin = text.c_str();
    for (const char* at = begin; (at = std::strpbrk(at, vowels)) != nullptr; ++at) {
        if (is_letter(at[1]) || (at != begin && is_letter(at[-1]))) {
            return true;
        }
    }
    return false;
}

bool has_untranslated_word(std::string text, const Texts& user_texts) {
    if (!has_plain_word(text)) {
        return false;
    }
    for (const std::string& shown_as_is : user_texts) {
        for (std::size_t at = 0; (at = text.find(shown_as_is)) != std::string::npos;) {
            text.erase(at, shown_as_is.size());
        }
    }
    return has_plain_word(text);
}

/// Each message ends in a bracket, so a message is whole if its bracket is drawn.
bool is_cut_off(const Texts& texts, const std::vector<DrawnText>& lines, std::size_t item) {
    std::ptrdiff_t missing_brackets = 0;
    for (const std::string& text : texts) {
        missing_brackets += std::ranges::count(text, '[');
    }
    for (const DrawnText& line : lines) {
        missing_brackets -= line.item == item ? std::ranges::count(line.text, ']') : 0;
    }
    return missing_brackets > 0;
}

/// In a real language, text that was cut short has an ellipsis that the item's own texts lack.
bool has_added_ellipsis(const Texts& texts, const std::vector<DrawnText>& lines, std::size_t item) {
    return std::ranges::any_of(lines, [&](const DrawnText& line) {
        return line.item == item && line.text.ends_with("…") && !any_has(texts, line.text);
    });
}

/// True if a line ends inside a word of a script that puts spaces between its words.
bool has_split_word(const Texts& texts, const std::vector<DrawnText>& lines, std::size_t item) {
    const auto is_spaced_letter = [](char32_t code) {
        constexpr char32_t first_ideograph = 0x2E80;
        return unicode::is_alphanumeric(code) && code < first_ideograph;
    };
    const auto splits = [&](const DrawnText& above, const DrawnText& below) {
        return above.item == item && below.item == item &&
               any_has(texts, above.text + below.text) &&
               is_spaced_letter(unicode::code_points(above.text).back()) &&
               is_spaced_letter(unicode::code_points(below.text).front());
    };
    return std::ranges::adjacent_find(lines, splits) != lines.end();
}

bool intersects(ui::Rect a, ui::Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

bool encloses(ui::Rect outer, ui::Rect inner) {
    return outer.contains({inner.x, inner.y}) && outer.contains({inner.right(), inner.bottom()});
}

/// True if a dialog, a notice or a tooltip is drawn over the line, which hides it on purpose.
bool is_hidden(const ui::View& view, const DrawnText& line) {
    return std::ranges::any_of(std::span(view.items).subspan(line.item + 1),
                               [&](const ui::Item& item) {
                                   const auto* const panel = std::get_if<ui::Panel>(&item);
                                   return panel != nullptr && intersects(panel->box, line.ink) &&
                                          panel->surface != ui::Surface::well;
                               });
}

/// True if the line is partly on a button or a panel, and partly off it.
bool crosses_an_edge(const ui::View& view, const DrawnText& line) {
    for (std::size_t index = view.items.size(); index-- > 0;) {
        const auto* const button = std::get_if<ui::Button>(&view.items[index]);
        const auto* const panel = std::get_if<ui::Panel>(&view.items[index]);
        const auto* const bubble = std::get_if<ui::Bubble>(&view.items[index]);
        const ui::Rect box = button != nullptr   ? button->box
                             : panel != nullptr  ? panel->box
                             : bubble != nullptr ? bubble->box
                                                 : ui::Rect{};
        if (!intersects(box, line.ink)) {
            continue;
        }
        if (!encloses(box.inset(-1), line.ink)) {
            return true;
        }
        if (index <= line.item) {
            return false; // The line stands on this, so what is further back does not matter.
        }
    }
    return false;
}

void add_line_faults(const ui::View& view, const std::vector<DrawnText>& lines, Texts& faults) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!encloses({0, 0, view.size.width, view.size.height}, line->ink)) {
            faults.push_back("outside the window: " + line->text);
        }
        if (line->size < smallest_legible_size) {
            faults.push_back("too small: " + line->text);
        }
        if (crosses_an_edge(view, *line)) {
            faults.push_back("across an edge: " + line->text);
        }
        for (auto other = lines.begin(); other != line; ++other) {
            if (intersects(line->ink.inset(1), other->ink)) {
                faults.push_back("overlapping: " + line->text + " and " + other->text);
            }
        }
    }
}

} // namespace

Texts texts_of(const ui::View& view) {
    Texts all;
    for (const ui::Item& item : view.items) {
        std::ranges::copy(texts_of(item), std::back_inserter(all));
    }
    return all;
}

Texts text_faults(const ui::View& view, std::vector<DrawnText> lines, const Texts& user_texts) {
    const bool is_pseudo = view.language == i18n::pseudo_language.code;
    Texts faults;
    for (std::size_t item = 0; item < view.items.size(); ++item) {
        const Texts texts = texts_of(view.items[item]);
        for (const std::string& text : texts) {
            if (is_pseudo && has_untranslated_word(text, user_texts)) {
                faults.push_back("not translated: " + text);
            }
        }
        // A path is as long as the machine makes it.
        const bool has_path = any_has(texts, "/chimp-") || any_has(texts, "\\chimp-");
        if (!is_pseudo && !has_path && has_split_word(texts, lines, item)) {
            faults.push_back("split word: " + texts.front() + ' ' + texts.back());
        }
        if (is_pseudo ? is_cut_off(texts, lines, item)
                      : !has_path && has_added_ellipsis(texts, lines, item)) {
            faults.push_back("cut off: " + texts.front() + ' ' + texts.back());
        }
    }
    std::erase_if(lines, [&](const DrawnText& line) { return is_hidden(view, line); });
    add_line_faults(view, lines, faults);
    return faults;
}

void record_sizes(const ui::View& view, const std::vector<DrawnText>& lines, TextSizes& sizes) {
    for (const DrawnText& line : lines) {
        if (const Texts texts = texts_of(view.items[line.item]); !texts.empty()) {
            const auto [place, is_new] =
                sizes.try_emplace({view.screen, texts.front() + ' ' + texts.back()}, line.size);
            place->second = std::min(place->second, line.size);
        }
    }
}

} // namespace chimp::test
