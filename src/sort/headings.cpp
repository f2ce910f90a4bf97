#include "headings.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"
#include "picture.hpp"
#include "tally.hpp"

namespace chimp::sort {
namespace {

constexpr std::string_view heading_words =
    " level stage puzzle board sort game tube tubes bottle bottles ball balls slot position layer "
    "colour color top bottom ";

/// In lower case, with a space on both sides of each word, and a full stop where a clause ends.
std::string plain_words(std::string_view text) {
    std::u32string words = U" ";
    for (const char32_t code : unicode::code_points(unicode::folded(text) + '\n')) {
        if (unicode::is_alphanumeric(code)) {
            words += code;
            continue;
        }
        words += words.ends_with(' ') ? U"" : U" ";
        words +=
            std::u32string_view(U"\n.,;:)*").find(code) != std::u32string_view::npos ? U". " : U"";
    }
    return unicode::utf8_of(words);
}

/// Each is as plain_words() gives it.
constexpr auto top_first_phrases = std::to_array<std::string_view>(
    {" top to bottom ", " top to the bottom ", " top bottom ", " top down ", " top first ",
     " topfirst ", " top ball first ", " top is first ", " first is top ", " first is the top ",
     " from top . ", " from the top . "});
constexpr auto floor_first_phrases = std::to_array<std::string_view>(
    {" bottom to top ", " bottom to the top ", " bottom top ", " bottom up ", " bottom first ",
     " bottom ball first ", " bottom is first ", " first is bottom ", " first is the bottom ",
     " from bottom . ", " from the bottom . "});

/// These may tell the order of the tubes on a screen, or that of the balls in a tube.
constexpr auto unclear_phrases =
    std::to_array<std::string_view>({" left to right . top to ", " left to right and top to "});

/// A phrase is denied by a "not" earlier in its clause, or by a "false" straight after it.
bool says_any(std::string_view words, std::span<const std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        const std::size_t at = words.find(phrase);
        if (at == std::string_view::npos) {
            return false;
        }
        const std::string_view before = words.substr(0, at + 1);
        const std::string_view after = words.substr(at + phrase.size());
        return before.find(" not ", before.rfind('.') + 1) == std::string_view::npos &&
               !after.starts_with(". false ") && !after.starts_with("false ");
    });
}

/// The numbers on a line that has nothing else, if they are small enough to be counts.
std::vector<int> counts_in(const Tokens& words) {
    std::vector<int> counts;
    for (const Token& word : words) {
        if (word.text.size() > 2 || word.text.find_first_not_of(digits) != std::string::npos ||
            std::stoi(word.text) > max_tubes) {
            return {};
        }
        counts.push_back(std::stoi(word.text));
    }
    return counts;
}

/// It has a word that headings have, or it is a sheet's row with only its first cell filled.
bool is_title(TokenSpan line, const Tokens& words) {
    const auto has_word = [&](std::string_view list) {
        return std::ranges::any_of(
            words, [&](const Token& word) { return is_among(list, without_digits(word.text)); });
    };
    const Tokens cells = places_in(line, Spelling::phrase);
    const bool is_lone_cell = cells.size() == 1 && !tint_named(cells[0].text) &&
                              unicode::graphemes(cells[0].text).size() > max_capacity &&
                              count(line, TokenKind::divider) > 1;
    return !has_word(empty_words) && (is_lone_cell || has_word(heading_words));
}

/// As the header rows "top, 2, 3, bottom" and "top, 2, 3, 4" do.
bool begins_with_top(const Tokens& words) {
    const auto top =
        std::ranges::find_if(words, [](const Token& one) { return is_among(" top ", one.text); });
    return top != words.end() && (is_among(" bottom floor ", words.back().text) ||
                                  words.back().text == std::to_string(words.end() - top));
}

/// From the start of the first line that `is_wanted`.
TokenSpan from_first_line(TokenSpan text, auto is_wanted) {
    const std::vector<TokenSpan> lines = lines_of(text);
    const auto first = std::ranges::find_if(lines, is_wanted);
    return first == lines.end() ? TokenSpan{} : text.subspan(first->data() - text.data());
}

} // namespace

StatedOrder order_stated_in(std::string_view text) {
    const std::string words = plain_words(text);
    return {says_any(words, top_first_phrases),
            says_any(words, floor_first_phrases) || says_any(words, unclear_phrases)};
}

std::optional<Headed> past_heading(Headed text) {
    constexpr std::size_t most_counts = 3;
    const TokenSpan rest = from_first_line(text.body, has_places);
    const TokenSpan line = lines_of(rest).front();
    const Tokens words = places_in(line, Spelling::word);
    const std::vector<int> counts = counts_in(words);
    text.body = rest.subspan(line.size());
    if (!has(text.body, TokenKind::word)) {
        return std::nullopt;
    }
    if (is_numbering(line)) {
        text.numbering = line;
    } else if (!counts.empty() && text.counts.size() + counts.size() <= most_counts) {
        text.counts.insert(text.counts.end(), counts.begin(), counts.end());
        return text;
    } else if (!is_title(line, words)) {
        return std::nullopt;
    }
    text.order.top_first = text.order.top_first || begins_with_top(words);
    text.body = from_first_line(text.body, [](TokenSpan one) {
        return has_places(one) || has(one, TokenKind::label, TokenKind::open, TokenKind::rule);
    });
    // Dashes under a title may be an empty tube, or only underline it.
    const TokenSpan next = trimmed(lines_of(text.body).front());
    const bool is_underlined = next.size() > 1 && count(next, "-") == std::ssize(next);
    return is_underlined ? std::nullopt : std::optional(text);
}

} // namespace chimp::sort
