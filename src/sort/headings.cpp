#include "reader.hpp"

#include "chimp/sort/tints.hpp"
#include "chimp/unicode/unicode.hpp"

namespace chimp::sort {
namespace {

constexpr std::string_view heading_words =
    " level stage puzzle board sort game tube tubes bottle bottles ball balls slot position layer "
    "colour color top bottom ";

/// Normalizes text for finding phrases: lower-case words between spaces, and "." where a clause
/// ends.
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

/// These phrases are written in the form that plain_words() produces.
constexpr auto top_first_phrases = std::to_array<std::string_view>(
    {" top to bottom ", " top to the bottom ", " top bottom ", " top down ", " top first ",
     " topfirst ", " top ball first ", " top is first ", " first is top ", " first is the top ",
     " from top . ", " from the top . "});
constexpr auto floor_first_phrases = std::to_array<std::string_view>(
    {" bottom to top ", " bottom to the top ", " bottom top ", " bottom up ", " bottom first ",
     " bottom ball first ", " bottom is first ", " first is bottom ", " first is the bottom ",
     " from bottom . ", " from the bottom . "});

/// These phrases could describe either the layout of the tubes or the order of balls in a tube.
constexpr auto unclear_phrases =
    std::to_array<std::string_view>({" left to right . top to ", " left to right and top to "});

/// Looks for any of the phrases, ignoring one with "not" earlier in its clause or "false" after it.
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

/// Returns the words as numbers if all are small enough to be counts, and otherwise nothing.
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

/// A title contains one of `heading_words`, or is a spreadsheet row with only one long cell filled.
bool is_title(TokenSpan line, const Tokens& words) {
    const auto has_word = [&](std::string_view list) {
        return std::ranges::any_of(
            words, [&](const Token& word) { return is_listed(list, without_digits(word.text)); });
    };
    const Tokens cells = places_in(line, Spelling::phrase);
    const bool is_lone_cell = cells.size() == 1 && !tint_named(cells[0].text) &&
                              unicode::graphemes(cells[0].text).size() > max_capacity &&
                              count(line, TokenKind::divider) > 1;
    return !has_word(empty_words) && (is_lone_cell || has_word(heading_words));
}

/// Recognises header rows such as "top, 2, 3, bottom" and "top, 2, 3, 4".
bool begins_with_top(const Tokens& words) {
    const auto top =
        std::ranges::find_if(words, [](const Token& one) { return is_listed(" top ", one.text); });
    return top != words.end() && (is_listed(" bottom floor ", words.back().text) ||
                                  words.back().text == std::to_string(words.end() - top));
}

/// Returns the text from the first line that matches `is_wanted` onwards.
TokenSpan from_first_line(TokenSpan text, auto is_wanted) {
    const std::vector<TokenSpan> lines = lines_of(text);
    const auto first = std::ranges::find_if(lines, is_wanted);
    return first == lines.end() ? TokenSpan{} : text.subspan(first->data() - text.data());
}

/// Skips one line of counts, title or header row. Returns false if the first line is none of these.
bool skip_heading(TextBody& body, std::vector<int>& counts) {
    constexpr std::size_t max_counts = 3;
    const TokenSpan rest = from_first_line(body.tokens, has_places);
    const TokenSpan line = lines_of(rest).front();
    const Tokens words = places_in(line, Spelling::word);
    const std::vector<int> numbers = counts_in(words);
    body.tokens = rest.subspan(line.size());
    if (is_numbering(line)) {
        body.numbering = line;
    } else if (!numbers.empty() && counts.size() + numbers.size() <= max_counts) {
        counts.insert(counts.end(), numbers.begin(), numbers.end());
        return true;
    } else if (!is_title(line, words)) {
        return false;
    }
    body.says_top_first = body.says_top_first || begins_with_top(words);
    body.tokens = from_first_line(body.tokens, [](TokenSpan one) {
        return has_places(one) || has(one, TokenKind::label, TokenKind::open, TokenKind::border);
    });
    // Dashes under a title could be an empty tube or an underline, so refuse to guess.
    const TokenSpan next = trimmed(lines_of(body.tokens).front());
    return next.size() < 2 || count(next, "-") != std::ssize(next);
}

/// Adds empty tubes if none is written and a count is a little above the number of tubes.
void apply_counts(ParsedBoard& reading, std::vector<int> counts) {
    constexpr int max_left_out = 3;
    TubeBoard& board = *reading.board;
    if (const auto height = std::ranges::find(counts, board.capacity()); height != counts.end()) {
        counts.erase(height);
    }
    const int tubes = counts.empty() ? 0 : std::ranges::max(counts);
    const int left_out = tubes - board.tube_count();
    if (left_out > 0 && left_out <= max_left_out && std::ranges::none_of(board, &Tube::empty)) {
        board = with_tubes(board, tubes);
        reading.warnings.push_back(TextWarning::tubes_from_counts);
    } else {
        reading.warnings.push_back(TextWarning::counts_passed_over);
    }
}

/// A phrase like "top first" is in doubt if the text names the other order too, or a ball "top".
bool is_order_in_doubt(const ParsedBoard& reading, std::string_view words) {
    const auto has_top = [](const std::string& label) {
        return unicode::folded(label).find("top") != std::string::npos;
    };
    return std::ranges::count(reading.warnings, TextWarning::said_top_first) > 0 &&
           (says_any(words, floor_first_phrases) || says_any(words, unclear_phrases) ||
            std::ranges::any_of(reading.labels, has_top));
}

} // namespace

// A heading could also be a tube, so lines are skipped only while the text does not add up.
ParsedBoard read_below_headings(std::string_view text, TokenSpan tokens, ReadingOptions options) {
    constexpr int max_headings = 5;
    const std::string words = plain_words(text);
    TextBody body{tokens, says_any(words, top_first_phrases)};
    std::vector<int> counts;
    ParsedBoard best = read_every_way(body, options);
    for (int skipped = 0; skipped < max_headings && !adds_up(best); ++skipped) {
        if (!skip_heading(body, counts) || !has(body.tokens, TokenKind::word)) {
            break;
        }
        ParsedBoard reading = read_every_way(body, options);
        if (reading.board && !counts.empty()) {
            apply_counts(reading, counts);
        }
        best = std::min(best, reading, is_more_plausible);
    }
    if (best.board && !options.top_first && is_order_in_doubt(best, words)) {
        return {.fault = TextFault{TextFaultKind::order_in_doubt}};
    }
    return best;
}

} // namespace chimp::sort
