#include "reader.hpp"

namespace chimp::sort {
namespace {

/// An empty tube may be nothing but its label, its brackets, or a spreadsheet's row of commas.
bool is_tube(TokenSpan text) {
    const auto opens = std::ranges::find_if(text, is(TokenKind::open));
    return has_places(text) || has(text, TokenKind::label) ||
           has({opens, text.end()}, TokenKind::close) || count(text, TokenKind::divider) > 1;
}

/// Drops the labels that are titles. A label with no balls is an empty tube, unless the next tube
/// has no label of its own, or it comes before all the balls and does not match the next label.
std::vector<TokenSpan> without_title_labels(const std::vector<TokenSpan>& tubes) {
    std::vector<TokenSpan> kept;
    bool has_begun = false;
    for (std::size_t at = 0; at < tubes.size(); ++at) {
        const Token* const label = last_label(tubes[at]);
        const Token* const next = at + 1 < tubes.size() ? last_label(tubes[at + 1]) : label;
        has_begun = has_begun || has_places(tubes[at]);
        if (has_places(tubes[at]) || label == nullptr ||
            (next != nullptr && (has_begun || labels_match(label, next)))) {
            kept.push_back(tubes[at]);
        }
    }
    return kept;
}

/// Cuts the text at each of these characters. A divider with no tube before it, or none anywhere
/// after it, is an error: if it made an empty tube, a stray comma would change par unnoticed.
Cut cut_at(TokenSpan text, Separator separator, const std::string& characters) {
    const auto is_separator = [&](const Token& one) {
        const std::string written = one.kind == TokenKind::space ? " " : one.text;
        return is(TokenKind::line_end, TokenKind::divider, TokenKind::space)(one) &&
               characters.find(written) != std::string::npos;
    };
    Cut cut{separator};
    const Token* last_divider = nullptr;
    const Token* stray_divider = nullptr;
    for (const TokenSpan part : split(text, is_separator)) {
        const Token* const next = token_after(part, text);
        const Token* const divider =
            next != nullptr && is(TokenKind::divider)(*next) ? next : nullptr;
        if (is_tube(part)) {
            cut.tubes.push_back(part);
            last_divider = divider;
        } else if (divider != nullptr || next == nullptr) {
            stray_divider = divider != nullptr ? divider : last_divider;
            break;
        }
    }
    cut.tubes = without_title_labels(cut.tubes);
    if (stray_divider != nullptr) {
        cut.fault = {.kind = TextFaultKind::blank_tube,
                     .position = stray_divider->position,
                     .tube = static_cast<int>(cut.tubes.size())};
    }
    return cut;
}

/// Spaces cannot separate tubes if they pad a divider, or if some line has several labels.
bool spaces_may_separate_tubes(TokenSpan text) {
    const auto pads_divider = [](const Token& one, const Token& next) {
        const std::array pair{one, next};
        return has(pair, TokenKind::space) && has(pair, TokenKind::divider);
    };
    const auto has_labels = [](TokenSpan line) { return count(line, TokenKind::label) > 1; };
    return std::ranges::adjacent_find(text, pads_divider) == text.end() &&
           std::ranges::none_of(lines_of(text), has_labels);
}

bool has_blank_line_after_balls(TokenSpan text) {
    const std::vector<TokenSpan> lines = lines_of(text);
    const auto first = std::find_if(lines.begin(), lines.end() - 1, has_places);
    return std::any_of(first, lines.end() - 1,
                       [](TokenSpan line) { return trimmed(line).empty(); });
}

/// Returns false if the lists have no balls, or stand on lines of their own among plain tubes.
bool is_written_as_lists(TokenSpan text, const Cut& lists) {
    const auto has_balls = [](TokenSpan tube) { return has(tube, TokenKind::word); };
    const auto has_several = [](TokenSpan line) { return count(line, TokenKind::open) > 1; };
    return (lists.fault && lists.fault->kind == TextFaultKind::unpaired_bracket) ||
           (std::ranges::any_of(lists.tubes, has_balls) &&
            (!lists.fault || std::ranges::any_of(lines_of(text), has_several)));
}

} // namespace

std::vector<Cut> cuts_of(TokenSpan text) {
    if (const Cut lists = cut_into_lists(text); is_written_as_lists(text, lists)) {
        return {lists};
    }
    std::string dividers = "|/;,";
    std::erase_if(dividers, [&](char one) { return count(text, std::string{one}) == 0; });
    std::vector<Cut> cuts{cut_at(text, Separator::line, "\n")};
    for (const char divider : dividers) {
        cuts.push_back(cut_at(text, Separator::divider, {'\n', divider}));
        if (cuts.front().tubes.size() > 1) {
            cuts.push_back(cut_at(text, Separator::wrapped, {divider}));
        }
    }
    if (dividers.size() > 1) {
        cuts.push_back(cut_at(text, Separator::any, '\n' + dividers));
    }
    if (spaces_may_separate_tubes(text)) {
        cuts.push_back(cut_at(text, Separator::any, "\n "));
    }
    if (has_blank_line_after_balls(text)) {
        for (Cut& cut : cuts) {
            cut.warnings = {TextWarning::blank_lines};
        }
    }
    const Cut lines = cuts.front();
    std::erase_if(cuts, [](const Cut& cut) { return !cut.fault && cut.tubes.size() < 2; });
    return cuts.empty() ? std::vector{lines} : cuts;
}

} // namespace chimp::sort
