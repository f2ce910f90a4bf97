// This file finds tubes that are written as bracketed lists, as in JSON, YAML or source code.

#include "reader.hpp"

namespace chimp::sort {
namespace {

/// An innermost list, or a value or a label that stands beside such lists.
struct ListItem {
    const Token* label = nullptr;
    TokenSpan text;
    int depth = 0;
    bool is_list = false;
};

/// Returns the first bracket that closes nothing, or else the last that is left open, or null.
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

/// Lists the items of a text whose brackets are known to be balanced.
std::vector<ListItem> items_in(TokenSpan text) {
    std::vector<ListItem> items;
    int depth = 0;
    bool has_opened = false;
    for (const TokenSpan between : split(text, is(TokenKind::open, TokenKind::close))) {
        const Token* const next = token_after(between, text);
        const bool closes = next != nullptr && next->kind == TokenKind::close;
        if (has_opened && closes) {
            // A label that has no value of its own belongs to the list that follows it.
            if (items.empty() || items.back().is_list || has_places(items.back().text)) {
                items.emplace_back();
            }
            items.back() = {items.back().label, between, depth, true};
        } else {
            for (const TokenSpan part :
                 split(between, is(TokenKind::divider, TokenKind::line_end))) {
                if (has_places(part) || has(part, TokenKind::label)) {
                    items.push_back({last_label(part), part, depth});
                }
            }
        }
        has_opened = !closes;
        depth += closes ? -1 : 1;
    }
    return items;
}

} // namespace

// Each of the deepest lists is a tube, and so is an empty value, such as a null, whose label
// matches theirs. Other labelled values, such as "level": 12, are ignored. Loose balls are errors.
Cut cut_into_lists(TokenSpan text) {
    if (const Token* const bracket = unpaired_bracket(text)) {
        return {.fault = fault_at(*bracket, TextFaultKind::unpaired_bracket)};
    }
    const std::vector<ListItem> items = items_in(text);
    if (std::ranges::count(items, true, &ListItem::is_list) < 2) {
        return {};
    }
    const ListItem deepest = std::ranges::max(
        items, {}, [](const ListItem& item) { return std::pair(item.is_list, item.depth); });
    Cut cut;
    for (const ListItem& item : items) {
        const Tokens places = places_in(item.text, Spelling::word, empty_words);
        const bool has_other_label =
            item.label != nullptr && !labels_match(item.label, deepest.label);
        const bool is_value =
            item.is_list || item.label != nullptr || has(item.text, TokenKind::word);
        const bool is_empty_tube = is_value && !has_other_label && !has(places, TokenKind::word);
        if (is_empty_tube || (item.is_list && item.depth == deepest.depth)) {
            cut.tubes.push_back(item.text);
        } else if (item.is_list || (has_other_label && !places.empty())) {
            cut.warnings = {TextWarning::values_passed_over};
        } else if (!places.empty() && !cut.fault) {
            cut.fault = fault_at(places.front(), TextFaultKind::outside_list);
        }
    }
    return cut;
}

} // namespace chimp::sort
