// Each line is first reduced to a symbol for each word, so that "The first ball is the top" and
// "leftmost = top" both become "FT". What the line says is then read from pairs of symbols.

#include "order.hpp"

#include "chimp/unicode/unicode.hpp"
#include "tokenizer.hpp"

#include <utility>

namespace chimp::sort {
namespace {

using Entry = std::pair<std::string_view, std::string_view>;

/// The last entry lists the words that are left out. A word that is not listed becomes "x".
constexpr auto vocabulary = std::to_array<Entry>({
    {"T", " top topmost upper uppermost highest oben haut arriba cima сверху "},
    {"B", " bottom bottommost lowest unten bas abajo baixo снизу "},
    {"D", " down downwards вниз "},
    {"U", " up upwards вверх "},
    {"F", " first left leftmost start starts starting 0 "},
    {"L", " last right rightmost "},
    {"TF", " topfirst "},
    {"BF", " bottomfirst "},
    {"f", " from "},
    {"n", " not "},
    {"z", " false "},
    {".", " . "},
    {"", " the is at on to ball balls item element colour color colours colors tubes listed "
         "written read nach en a hacia para "},
});

/// Chinese and Japanese have no spaces, so these are looked for inside words.
constexpr auto unspaced = std::to_array<Entry>({{"TB", "上到下"},
                                                {"TB", "上往下"},
                                                {"TB", "上から"},
                                                {"BT", "下到上"},
                                                {"BT", "下往上"},
                                                {"BT", "下から"}});

constexpr std::string_view top_first_pairs = " TB TD TF FT BL LB ";
constexpr std::string_view floor_first_pairs = " BT BU BF FB TL LT ";

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Returns the line's words, with "." wherever a clause ends.
std::vector<std::string> words_of(std::string_view line) {
    std::vector<std::string> words(1);
    for (const char32_t code : unicode::code_points(line)) {
        if (unicode::is_alphanumeric(code)) {
            words.back() += unicode::utf8_of({&code, 1});
        } else if (std::u32string_view(U".,;()#*").find(code) != std::u32string_view::npos) {
            words.insert(words.end(), {".", ""});
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::string_view symbol_of(std::string_view word, const std::string& next) {
    // "Top row", "top left" and "top 100" are not about the top of a tube.
    const bool is_elsewhere =
        is_listed(" row rows shelf left right ", next) || without_digits(next).empty();
    if (is_elsewhere && is_listed(" top upper bottom ", word)) {
        return "x";
    }
    for (const auto& [symbol, words] : vocabulary) {
        if (is_listed(words, word)) {
            return symbol;
        }
    }
    const auto within = std::ranges::find_if(
        unspaced, [&](const Entry& entry) { return contains(word, entry.second); });
    return within == unspaced.end() ? "x" : within->first;
}

/// The result begins and ends with a full stop.
std::string symbols_of(std::string_view line) {
    const std::vector<std::string> words = words_of(line);
    std::string symbols = ".";
    for (std::size_t at = 0; at < words.size(); ++at) {
        symbols += symbol_of(words[at], at + 1 < words.size() ? words[at + 1] : ".");
    }
    return symbols + '.';
}

/// Reads each pair that names an order. Returns false if the line has none.
bool read_pairs(std::string_view symbols, StatedOrder& order) {
    bool has_pair = false;
    for (std::size_t at = 1; at + 2 < symbols.size(); ++at) {
        const std::string pair = ' ' + std::string(symbols.substr(at, 2)) + ' ';
        const std::string_view around = symbols.substr(at - 1, 4);
        const bool is_top = contains(top_first_pairs, pair) || around == ".fT.";
        if (is_top || contains(floor_first_pairs, pair) || around == ".fB.") {
            const bool is_denied =
                symbols.find('n', symbols.rfind('.', at)) < at || around.ends_with('z');
            (is_top != is_denied ? order.says_top : order.says_floor) = true;
            has_pair = true;
            ++at;
        } else if (pair == " FL ") {
            order.says_left_to_right = true;
            ++at;
        }
    }
    return has_pair;
}

/// Returns true if the line's words could mean that `end` is written before `other_end`.
bool hints_at(std::string_view symbols, char end, char other_end) {
    constexpr std::size_t none = std::string_view::npos;
    const bool has_end = symbols.find(end) != none;
    const bool has_other_end = symbols.find(other_end) != none;
    if (has_end && has_other_end) {
        return symbols.find(end) < symbols.find(other_end);
    }
    return has_end ? symbols.find_first_of("Ff") != none : has_other_end && contains(symbols, "L");
}

} // namespace

StatedOrder stated_order(std::string_view text) {
    StatedOrder order;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (const std::string symbols = symbols_of(line); !read_pairs(symbols, order)) {
            order.hints_top = order.hints_top || hints_at(symbols, 'T', 'B');
            order.hints_floor = order.hints_floor || hints_at(symbols, 'B', 'T');
        }
    }
    return order;
}

} // namespace chimp::sort
