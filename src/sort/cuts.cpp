// This file finds tubes that are written one after another, in brackets or between separators.

#include "reader.hpp"

namespace chimp::sort {
namespace {

/// Names the series of the text's last caption, if any. "Tube 1:" and "Tube 2:" are of one series,
/// and so are "A:" and "B:".
std::optional<std::string> series_of(TokenSpan text) {
    const auto last = std::find_if(text.rbegin(), text.rend(), is(caption));
    return last == text.rend() ? std::nullopt
                               : std::optional(last->text.size() == 1 ? "A" : last->text);
}

/// An empty tube may be nothing but its caption, its brackets, or a spreadsheet's row of commas.
bool is_tube(TokenSpan text) {
    return has(text, word, gap, caption) || count(text, divider) > 1 ||
           has({std::ranges::find_if(text, is(opening)), text.end()}, closing);
}

/// Drops the captions that are titles. A caption with no balls is an empty tube, unless the next
/// tube has no caption, or it comes before all the balls and the next is of another series.
Grid without_titles(const Grid& tubes) {
    Grid kept;
    bool has_begun = false;
    for (std::size_t at = 0; at < tubes.size(); ++at) {
        const auto series = series_of(tubes[at]);
        const auto next = at + 1 < tubes.size() ? series_of(tubes[at + 1]) : series;
        has_begun = has_begun || has(tubes[at], word, gap);
        if (has(tubes[at], word, gap) || !series || (next && (has_begun || next == series))) {
            kept.push_back(tubes[at]);
        }
    }
    return kept;
}

bool is_separator(const Token& token, std::string_view characters) {
    return is(line_end, divider, space)(token) &&
           characters.find(token.kind == space ? " " : token.text) != std::string_view::npos;
}

bool has_blank_line_after_balls(const Grid& lines) {
    const auto has_places = [](TokenSpan line) { return has(line, word, gap); };
    return std::any_of(std::find_if(lines.begin(), lines.end() - 1, has_places), lines.end() - 1,
                       [](TokenSpan line) { return trimmed(line).empty(); });
}

/// Cuts the text at each of these characters. A divider with no tube before it, or none anywhere
/// after it, is an error: if it made an empty tube, a stray comma would change par unnoticed.
Layout cut_at(const Grid& lines, Separator separator, std::string_view characters) {
    const Tokens text = joined(lines);
    Grid tubes;
    Token last_end;
    for (auto first = text.begin(); first != text.end();) {
        const auto end = std::find_if(
            first, text.end() - 1, [&](const Token& one) { return is_separator(one, characters); });
        if (is_tube({first, end})) {
            tubes.emplace_back(first, end);
            last_end = *end;
        } else if (end->kind == divider) {
            last_end = *end;
            break;
        }
        first = end + 1;
    }
    Layout cut{separator, without_titles(tubes)};
    if (last_end.kind == divider) {
        cut.fault = fault_at(last_end, TextFaultKind::blank_tube);
        cut.fault->tube = static_cast<int>(cut.tubes.size());
    }
    if (has_blank_line_after_balls(lines)) {
        cut.warnings = {TextWarning::blank_lines};
    }
    return cut;
}

/// Spaces cannot separate tubes if they pad a divider, or if the line has several captions.
bool may_cut_at_spaces(TokenSpan line) {
    const auto pads_divider = [](const Token& one, const Token& next) {
        return (one.kind == space && next.kind == divider) ||
               (one.kind == divider && next.kind == space);
    };
    return std::ranges::adjacent_find(line, pads_divider) == line.end() && count(line, caption) < 2;
}

/// Makes the cuts in the last four rows of the table in docs/ball-sort.md, at the dividers that the
/// text has. A cut that makes only one tube is left out, unless they all do.
std::vector<Layout> at_separators(const Grid& lines) {
    const Layout by_lines = cut_at(lines, Separator::line, "\n");
    std::vector cuts{by_lines};
    for (const std::string one : {"|", "/", ";", ","}) {
        if (count(joined(lines), one) > 0) {
            cuts.push_back(cut_at(lines, Separator::one_divider, '\n' + one));
            if (by_lines.tubes.size() > 1) {
                cuts.push_back(cut_at(lines, Separator::wrapped, one));
            }
        }
    }
    if (std::ranges::count(cuts, Separator::one_divider, &Layout::separator) > 0) {
        cuts.push_back(cut_at(lines, Separator::any, "\n|/;,"));
    }
    if (std::ranges::all_of(lines, may_cut_at_spaces)) {
        cuts.push_back(cut_at(lines, Separator::any, "\n "));
    }
    std::erase_if(cuts, [](const Layout& cut) { return !cut.fault && cut.tubes.size() < 2; });
    return cuts.empty() ? std::vector{by_lines} : cuts;
}

/// An innermost list, or a value or a caption that stands beside such lists.
struct ListItem {
    std::optional<std::string> series;
    TokenSpan text;
    std::size_t depth = 0; ///< The number of brackets around a list. It is 0 for other items.
};

/// Lists the items, and leaves in `unpaired` any brackets that have no partner.
std::vector<ListItem> items_in(TokenSpan text, Tokens& unpaired) {
    std::vector<ListItem> items;
    for (auto at = text.begin(); at != text.end(); ++at) {
        const TokenSpan value{
            at, std::find_if(at, text.end(), is(divider, line_end, opening, closing))};
        if (has(value, word, gap, caption)) {
            items.push_back({series_of(value), value});
        }
        at += std::ssize(value);
        const auto next = at->kind == opening
                              ? std::find_if(at + 1, text.end(), is(opening, closing))
                              : text.end();
        if (next != text.end() && next->kind == closing) {
            // A caption that has no value of its own belongs to the list that follows it.
            if (items.empty() || items.back().depth > 0 || has(items.back().text, word, gap)) {
                items.emplace_back();
            }
            items.back() = {items.back().series, {at + 1, next}, unpaired.size() + 1};
            at = next;
        } else if (at->kind == opening) {
            unpaired.push_back(*at);
        } else if (at->kind == closing && unpaired.empty()) {
            unpaired = {*at};
            break;
        } else if (at->kind == closing) {
            unpaired.pop_back();
        }
    }
    return items;
}

/// Each of the deepest lists is a tube, and so is an empty value, such as a null, of their series.
/// Other values with captions, such as "level": 12, are ignored. Loose balls are errors.
Layout layout_of(const std::vector<ListItem>& items) {
    const ListItem deepest = std::ranges::max(items, {}, &ListItem::depth);
    Layout lists;
    for (const auto& [series, text, depth] : items) {
        const Tokens places = places_in(text, Spelling::word, empty_words);
        const bool is_other = series && series != deepest.series;
        const bool is_value = depth > 0 || series || has(text, word);
        if (depth == deepest.depth || (is_value && !is_other && !has(places, word))) {
            lists.tubes.emplace_back(text.begin(), text.end());
        } else if (depth > 0 || (is_other && !places.empty())) {
            lists.warnings = {TextWarning::values_passed_over};
        } else if (!places.empty() && !lists.fault) {
            lists.fault = fault_at(places.front(), TextFaultKind::outside_list);
        }
    }
    return lists;
}

/// Returns nothing unless there are several lists, with balls in them. Lists that stand on lines of
/// their own among plain tubes do not count.
std::optional<Layout> as_lists(const Grid& lines) {
    const Tokens text = joined(lines);
    Tokens unpaired;
    const std::vector<ListItem> items = items_in(text, unpaired);
    if (!unpaired.empty()) {
        return Layout{.fault = fault_at(unpaired.back(), TextFaultKind::unpaired_bracket)};
    }
    if (std::ranges::count_if(items, &ListItem::depth) < 2) {
        return std::nullopt;
    }
    const Layout lists = layout_of(items);
    const auto has_several = [](TokenSpan line) { return count(line, opening) > 1; };
    const bool is_mixed = lists.fault && std::ranges::none_of(lines, has_several);
    return has(joined(lists.tubes), word) && !is_mixed ? std::optional(lists) : std::nullopt;
}

} // namespace

std::vector<Layout> cuts_of(const Grid& lines) {
    const std::optional<Layout> lists = as_lists(lines);
    return lists ? std::vector{*lists} : at_separators(lines);
}

} // namespace chimp::sort
