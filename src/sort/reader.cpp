#include "draft.hpp"
#include "glyphs.hpp"

namespace chimp::sort {
namespace {

/// Far more than any board takes, even with its colours spelt out.
constexpr std::size_t longest_text = 4096;

using Glyphs = std::vector<Glyph>;

bool has_role(const Glyphs& text, Role role) {
    return std::ranges::find(text, role, &Glyph::role) != text.end();
}

struct TubeText {
    Glyphs glyphs;
    int column = 1;
};

bool is_blank(const TubeText& tube) {
    return !has_role(tube.glyphs, Role::ball) && !has_role(tube.glyphs, Role::gap);
}

std::vector<TubeText> split_into_tubes(const Glyphs& text) {
    const Role divider = has_role(text, Role::divider) ? Role::divider : Role::space;
    std::vector<TubeText> tubes(1);
    for (const Glyph& glyph : text) {
        if (glyph.role == divider) {
            tubes.push_back({{}, glyph.column + 1});
        } else {
            tubes.back().glyphs.push_back(glyph);
        }
    }
    if (divider == Role::space) {
        std::erase_if(tubes, is_blank);
    }
    return tubes;
}

std::optional<Reading> fault_in(const TubeText& tube, std::size_t number) {
    const std::string which = "tube " + std::to_string(number);
    // Taking this for an empty tube would let a stray comma change par unnoticed.
    if (is_blank(tube)) {
        return refusal(which + " is blank: write - for an empty tube, or drop the comma",
                       tube.column);
    }
    bool gap_below = false;
    for (const Glyph& glyph : tube.glyphs) {
        if (glyph.role == Role::ball && gap_below) {
            return refusal(which + " has a ball above a gap: write each tube from its floor up",
                           glyph.column);
        }
        gap_below = gap_below || glyph.role == Role::gap;
    }
    return std::nullopt;
}

/// What one ball is written as.
enum class Spelling : std::uint8_t { character, word };

Draft draft_of(const std::vector<TubeText>& tubes, Spelling spelling) {
    Draft draft;
    for (const TubeText& tube : tubes) {
        auto& balls = draft.emplace_back();
        bool in_word = false;
        for (const Glyph& glyph : tube.glyphs) {
            if (glyph.role == Role::ball && in_word) {
                balls.back().label += glyph.text;
            } else if (glyph.role == Role::ball) {
                balls.push_back({glyph.text, glyph.column});
            }
            in_word = spelling == Spelling::word && glyph.role == Role::ball;
        }
    }
    return draft;
}

Draft in_capitals(Draft draft) {
    for (auto& tube : draft) {
        for (WrittenBall& ball : tube) {
            for (char& c : ball.label) {
                c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
            }
        }
    }
    return draft;
}

/// Words, if spaces part most of the balls; else a stray space means nothing.
Spelling likely_spelling(const std::vector<TubeText>& tubes) {
    std::size_t words = 0;
    std::size_t used_tubes = 0;
    for (const auto& tube : draft_of(tubes, Spelling::word)) {
        words += tube.size();
        used_tubes += tube.empty() ? 0 : 1;
    }
    return words > 2 * used_tubes ? Spelling::word : Spelling::character;
}

/// As written if that adds up, else without regard to letter case.
Reading read_tubes(const std::vector<TubeText>& tubes, Spelling spelling) {
    const Draft written = draft_of(tubes, spelling);
    if (Reading reading = check(written); reading.board) {
        return reading;
    }
    const Draft folded = in_capitals(written);
    // If neither is a board, the one nearer to adding up is more likely what was meant.
    Reading reading = check(folded);
    const bool is_nearer =
        reading.board || miscounted_colours(folded) < miscounted_colours(written);
    return is_nearer ? reading : check(written);
}

} // namespace

Reading read_board(std::string_view text) {
    const std::string example = "write a board like ABCA,BBCA,CCAB,-,-";
    if (text.size() > longest_text) {
        return refusal("this is too long to be a board: " + example);
    }
    const Glyphs all = glyphs(text);
    if (const auto stray = std::ranges::find(all, Role::stray, &Glyph::role); stray != all.end()) {
        return refusal(stray->text + " cannot be a ball: use letters or digits, and " + example,
                       stray->column);
    }
    if (!has_role(all, Role::ball)) {
        return refusal("there are no balls: " + example);
    }
    const std::vector<TubeText> tubes = split_into_tubes(all);
    for (std::size_t tube = 0; tube < tubes.size(); ++tube) {
        if (const std::optional<Reading> fault = fault_in(tubes[tube], tube + 1)) {
            return *fault;
        }
    }
    const Spelling likely = likely_spelling(tubes);
    const Reading first = read_tubes(tubes, likely);
    const Reading second =
        read_tubes(tubes, likely == Spelling::word ? Spelling::character : Spelling::word);
    return first.board || !second.board ? first : second;
}

} // namespace chimp::sort
