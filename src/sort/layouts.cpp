#include "layouts.hpp"

#include "tally.hpp"

#include <iterator>
#include <utility>

namespace chimp::sort {
namespace {

/// An empty tube may be nothing but its label, its brackets, or a spreadsheet's row of commas.
bool is_tube(TokenSpan text) {
    const auto opens = std::ranges::find_if(text, is(TokenKind::open));
    return has_places(text) || has(text, TokenKind::label) ||
           has({opens, text.end()}, TokenKind::close) ||
           std::ranges::count_if(text, is(TokenKind::divider)) > 1;
}

const Token* label_in(TokenSpan text) {
    const auto label = std::find_if(text.rbegin(), text.rend(), is(TokenKind::label));
    return label == text.rend() ? nullptr : &*label;
}

/// As "Tube 1:" and "Tube 2:" are, or "A:" and "B:", or no label and no label.
bool are_alike(const Token* one, const Token* other) {
    if (one == nullptr || other == nullptr) {
        return one == other;
    }
    return one->text == other->text || (one->text.size() == 1 && other->text.size() == 1);
}

/// A label by itself is an empty tube, unless it heads a tube that has none, or comes before all
/// the balls and is unlike the next label, as a title is.
std::vector<TokenSpan> without_headings(const std::vector<TokenSpan>& tubes) {
    std::vector<TokenSpan> kept;
    bool has_begun = false;
    for (std::size_t at = 0; at < tubes.size(); ++at) {
        const Token* const label = label_in(tubes[at]);
        const Token* const next = at + 1 < tubes.size() ? label_in(tubes[at + 1]) : label;
        has_begun = has_begun || has_places(tubes[at]);
        if (has_places(tubes[at]) || label == nullptr ||
            (next != nullptr && (has_begun || are_alike(label, next)))) {
            kept.push_back(tubes[at]);
        }
    }
    return kept;
}

/// Each line is a tube, but for headings and blank lines.
Cut by_lines(TokenSpan text) {
    Cut cut{Layout::lines};
    const std::vector<TokenSpan> lines = lines_of(text);
    for (const TokenSpan& line : lines) {
        if (is_tube(line)) {
            cut.tubes.push_back(trimmed(line));
        } else if (trimmed(line).empty() && &line != &lines.back() &&
                   std::ranges::any_of(cut.tubes, has_places)) {
            cut.warnings = {TextWarning::blank_lines};
        }
    }
    cut.tubes = without_headings(cut.tubes);
    return cut;
}

/// A list with no list inside it, or else something that stands beside such lists.
struct Item {
    const Token* label = nullptr;
    TokenSpan text;
    std::size_t depth = 0;
    bool is_list = false;
};

/// The first bracket that closes nothing, or else the last that is left open.
const Token* unpaired_bracket(TokenSpan text) {
    std::vector<const Token*> open;
    for (const Token& token : text) {
        if (token.kind == TokenKind::open) {
            open.push_back(&token);
        } else if (token.kind == TokenKind::close && open.empty()) {
            return &token;
        } else if (token.kind == TokenKind::close) {
            open.pop_back();
        }
    }
    return open.empty() ? nullptr : open.back();
}

/// A label with no value of its own belongs to the list that follows it.
void add_list(std::vector<Item>& items, TokenSpan text, std::size_t depth) {
    if (items.empty() || items.back().is_list || has_places(items.back().text)) {
        items.emplace_back();
    }
    items.back() = {items.back().label, text, depth, true};
}

/// The brackets must pair up.
std::vector<Item> items_in(TokenSpan text) {
    std::vector<Item> items;
    std::size_t depth = 0;
    bool has_opened = false;
    for (const TokenSpan stretch : split(text, is(TokenKind::open, TokenKind::close))) {
        const Token* const next = std::to_address(stretch.end());
        const bool closes = next != std::to_address(text.end()) && next->kind == TokenKind::close;
        if (has_opened && closes) {
            add_list(items, stretch, depth);
        } else {
            for (const TokenSpan part :
                 split(stretch, is(TokenKind::divider, TokenKind::line_end))) {
                if (has(part, TokenKind::word, TokenKind::gap, TokenKind::label)) {
                    items.push_back({label_in(part), part, depth});
                }
            }
        }
        has_opened = !closes;
        depth = closes ? depth - 1 : depth + 1;
    }
    return items;
}

/// Each of the deepest lists is a tube, and so is an empty value that stands as they do, such as a
/// null. There may also be labelled values, such as "level": 12, but no loose balls.
Cut by_lists(TokenSpan text) {
    Cut cut{Layout::lists};
    if (const Token* const bracket = unpaired_bracket(text)) {
        cut.fault = placed({.kind = TextFaultKind::unpaired_bracket,
                            .character = static_cast<char32_t>(bracket->text.front())},
                           bracket->place);
        return cut;
    }
    const std::vector<Item> items = items_in(text);
    if (std::ranges::count(items, true, &Item::is_list) < 2) {
        return cut;
    }
    const Item model = std::ranges::max(
        items, {}, [](const Item& item) { return std::pair(item.is_list, item.depth); });
    for (const Item& item : items) {
        const Tokens places = places_in(item.text, Spelling::word, empty_words);
        const bool is_named_apart = item.label != nullptr && !are_alike(item.label, model.label);
        const bool is_value =
            item.is_list || item.label != nullptr || has(item.text, TokenKind::word);
        const bool is_empty_tube = is_value && !is_named_apart && !has(places, TokenKind::word);
        if (is_empty_tube || (item.is_list && item.depth == model.depth)) {
            cut.tubes.push_back(item.text);
        } else if (item.is_list || (is_named_apart && !places.empty())) {
            cut.warnings = {TextWarning::values_passed_over};
        } else if (!places.empty() && !cut.fault) {
            cut.fault = placed({TextFaultKind::outside_list}, places.front().place);
        }
    }
    return cut;
}

/// Not if the lists have no balls, or stand on lines of their own among tubes without brackets.
bool is_in_lists(const Cut& lists, const Cut& lines) {
    if (lists.fault && lists.fault->kind == TextFaultKind::unpaired_bracket) {
        return true;
    }
    const auto has_balls = [](TokenSpan tube) { return has(tube, TokenKind::word); };
    const auto has_several = [](TokenSpan line) {
        return std::ranges::count_if(line, is(TokenKind::open)) > 1;
    };
    return std::ranges::any_of(lists.tubes, has_balls) &&
           (!lists.fault || std::ranges::any_of(lines.tubes, has_several));
}

/// A blank is refused: taking it for an empty tube would let a stray comma change par unnoticed.
/// If the text `is_wrapped`, a line's end between two balls has fallen inside a tube.
Cut by_dividers(const Cut& lines, std::string_view dividers, bool is_wrapped = false) {
    const auto ends_tube = [&](const Token& one) {
        return one.kind == TokenKind::divider && dividers.find(one.text) != std::string_view::npos;
    };
    const auto is_ball = [](const Token& one) {
        return one.kind == TokenKind::word && !is_among(empty_words, one.text);
    };
    Cut cut{is_wrapped ? Layout::wrapped : Layout::dividers, {}, {}, lines.warnings};
    bool may_go_on = false;
    for (const TokenSpan& line : lines.tubes) {
        const std::vector<TokenSpan> parts = split(line, ends_tube);
        for (const TokenSpan& part : parts) {
            if (std::exchange(may_go_on, false) && is_ball(line.front())) {
                cut.tubes.back() = {cut.tubes.back().data(), std::to_address(part.end())};
            } else if (is_tube(part)) {
                cut.tubes.push_back(part);
            } else if (&part != &parts.back() || &line == &lines.tubes.back()) {
                const Place after = part.data() == line.data() ? Place{line[0].place.line, 0}
                                                               : part.data()[-1].place;
                cut.fault = placed(
                    {.kind = TextFaultKind::blank_tube, .tube = static_cast<int>(cut.tubes.size())},
                    {after.line, after.column + 1});
                return cut;
            }
        }
        may_go_on = is_wrapped && is_ball(line.back());
    }
    return cut;
}

/// There are no tubes where a space only pads a divider, or labels share a line.
Cut by_spaces(const Cut& lines) {
    const auto is_padded = [](TokenSpan part) {
        return !part.empty() &&
               (has(part.first(1), TokenKind::divider) || has(part.last(1), TokenKind::divider));
    };
    const auto is_written = [](TokenSpan part) {
        return has_places(part) || (is_tube(part) && !has(part, TokenKind::label));
    };
    Cut cut{Layout::spaces, {}, {}, lines.warnings};
    for (const TokenSpan line : lines.tubes) {
        const std::vector<TokenSpan> parts = split(line, is(TokenKind::space));
        if (std::ranges::any_of(parts, is_padded) ||
            std::ranges::count_if(line, is(TokenKind::label)) > 1) {
            return {};
        }
        if (has_places(line)) {
            std::ranges::copy_if(parts, std::back_inserter(cut.tubes), is_written);
        } else {
            cut.tubes.push_back(line);
        }
    }
    return cut;
}

} // namespace

std::vector<Cut> cuts_of(TokenSpan text) {
    const Cut lines = by_lines(text);
    if (const Cut lists = by_lists(text); is_in_lists(lists, lines)) {
        return {lists};
    }
    std::vector<Cut> cuts;
    const auto add = [&](Cut cut) {
        const auto is_same = [&](const Cut& other) {
            return !other.fault &&
                   std::ranges::equal(cut.tubes, other.tubes, [](TokenSpan a, TokenSpan b) {
                       return a.data() == b.data();
                   });
        };
        if (cut.fault || (cut.tubes.size() > 1 && std::ranges::none_of(cuts, is_same))) {
            cuts.push_back(std::move(cut));
        }
    };
    add(lines);
    if (has(text, TokenKind::divider)) {
        constexpr std::string_view all = "|/;,";
        for (const std::string_view dividers :
             std::array<std::string_view, 5>{"|", "/", ";", ",", all}) {
            add(by_dividers(lines, dividers));
        }
        // Only a text with several tubes to a line is ever wrapped.
        if (Cut wrapped = by_dividers(lines, all, true);
            wrapped.tubes.size() > lines.tubes.size()) {
            add(std::move(wrapped));
        }
    }
    add(by_spaces(lines));
    return cuts.empty() ? std::vector{lines} : cuts;
}

} // namespace chimp::sort
