#include "chimp/sort/tints.hpp"

#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <numeric>

namespace chimp::sort {
namespace {

struct TintWords {
    std::string_view name;
    std::string_view synonyms; ///< Synonyms and emoji, each with a space on both sides.
};

constexpr std::array<TintWords, max_colours> tint_words{{
    {"red", " scarlet crimson 🔴 🟥 ❤ ♥ 🍎 🍓 "},
    {"yellow", " gold lemon 🟡 🟨 💛 🍋 🍌 "},
    {"blue", " 🔵 🟦 💙 🔷 🫐 "},
    {"green", " 🟢 🟩 💚 🥝 "},
    {"orange", " amber 🟠 🟧 🧡 🔶 🍊 "},
    {"purple", " violet 🟣 🟪 💜 🍇 "},
    {"pink", " rose 🩷 🌸 "},
    {"cyan", " lightblue skyblue sky aqua turquoise 🩵 "},
    {"brown", " 🟤 🟫 🤎 "},
    {"white", " ⚪ ⬜ 🤍 "},
    {"lime", " lightgreen limegreen mint 🍏 "},
    {"black", " ⚫ ⬛ 🖤 "},
    {"grey", " gray silver 🩶 "},
    {"navy", " darkblue indigo "},
    {"teal", " "},
    {"magenta", " fuchsia hotpink "},
    {"olive", " darkgreen 🫒 "},
    {"maroon", " darkred burgundy wine "},
    {"lavender", " lilac lightpurple "},
    {"beige", " tan cream peach sand 🍑 "},
}};

/// Returns true for a tint's main name, which takes priority over its synonyms.
bool is_tint_name(std::string_view label) {
    const std::optional<int> tint = tint_named(label);
    return tint && unicode::folded(label) == tint_words[*tint].name;
}

std::optional<int> tint_with_initial(std::string_view label) {
    for (int tint = 0; tint < max_colours; ++tint) {
        if (tint_words[tint].name.substr(0, 1) == unicode::folded(label)) {
            return tint;
        }
    }
    return std::nullopt;
}

} // namespace

Labels tint_names() {
    Labels names;
    for (const TintWords& words : tint_words) {
        names.emplace_back(words.name);
    }
    return names;
}

std::optional<int> tint_named(std::string_view label) {
    std::string word = unicode::folded(label);
    std::erase(word, '_');
    for (int tint = 0; tint < max_colours; ++tint) {
        const auto& [name, synonyms] = tint_words[tint];
        if (word == name || synonyms.find(' ' + word + ' ') != std::string::npos) {
            return tint;
        }
    }
    return std::nullopt;
}

std::vector<int> tints_for(const Labels& labels) {
    constexpr int none = -1;
    std::vector<int> tints(labels.size(), none);
    std::vector<int> left(max_colours);
    std::iota(left.begin(), left.end(), 0);
    const auto assign = [&](auto preferred_tint) {
        for (std::size_t colour = 0; colour < labels.size(); ++colour) {
            const int preferred = tints[colour] == none ? preferred_tint(labels[colour]) : none;
            if (std::erase(left, preferred) > 0) {
                tints[colour] = preferred;
            }
        }
    };
    assign([](const std::string& one) { return is_tint_name(one) ? *tint_named(one) : none; });
    assign([](const std::string& one) { return tint_named(one).value_or(int{none}); });
    // Single letters are initials such as R for red, unless an A shows that they are just A, B, C.
    if (std::ranges::count(labels, "a", unicode::folded) == 0) {
        assign([](const std::string& one) { return tint_with_initial(one).value_or(int{none}); });
    }
    assign([&](const std::string& /*one*/) { return left.front(); });
    return tints;
}

TubeBoard in_tints(const TubeBoard& board, const std::vector<int>& tints) {
    TubeBoard tinted(board.tube_count(), board.capacity());
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        for (int height = 0; height < board[tube].size(); ++height) {
            tinted[tube].push(tints[board[tube][height]]);
        }
    }
    return tinted;
}

TubeBoard in_named_tints(const TubeBoard& board, const Labels& labels) {
    return in_tints(board, tints_for(labels));
}

} // namespace chimp::sort
