#include "glyphs.hpp"

#include <utf8.h>

namespace chimp::sort {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

constexpr auto ball_ranges = std::to_array<CodeRange>({
    {'0', '9'},
    {'A', 'Z'},
    {'a', 'z'},
    {0x00C0, 0x02AF},   // accented Latin
    {0x0370, 0x05EA},   // Greek, Cyrillic, Armenian, Hebrew
    {0x0620, 0x1FFF},   // other alphabets
    {0x25A0, 0x2BFF},   // shapes and symbols
    {0x3041, 0xD7A3},   // kana, Han, Hangul
    {0x1F300, 0x1FAFF}, // emoji
});

constexpr auto punctuation = std::to_array<std::pair<Role, std::u32string_view>>({
    {Role::gap, U"-_.\u2013\u2014"},
    {Role::space, U" \t\r\u00A0"},
    {Role::line_end, U"\n"},
    {Role::divider, U",;|/"},
    {Role::open, U"[({"},
    {Role::close, U"])}"},
    {Role::label, U":="},
    {Role::aside, U"#\"'`\u2018\u2019\u201C\u201D"},
    {Role::hidden, U"?\u2753\u2754"},
});

/// The byte order mark, the zero-width space and the selector of an emoji's coloured form.
constexpr std::u32string_view invisible_codes = U"\uFEFF\u200B\uFE0F";

Role role_of(char32_t code) {
    for (const auto& [role, codes] : punctuation) {
        if (codes.find(code) != std::u32string_view::npos) {
            return role;
        }
    }
    const auto has_it = [&](CodeRange range) { return code >= range.first && code <= range.last; };
    return std::ranges::any_of(ball_ranges, has_it) ? Role::ball : Role::stray;
}

Glyphs decoded(std::string_view text) {
    Glyphs found;
    Place place;
    for (auto at = text.begin(); at != text.end();) {
        const char32_t code = utf8::next(at, text.end());
        if (invisible_codes.find(code) == std::u32string_view::npos) {
            found.push_back({role_of(code), code, place});
        }
        place = code == '\n' ? Place{place.line + 1, 1} : Place{place.line, place.column + 1};
    }
    return found;
}

/// A line such as ```json, which a board copied from a forum may bring with it.
bool begins_code_fence(GlyphSpan text) {
    const auto is_tick = [](const Glyph& glyph) { return glyph.code == '`'; };
    const auto name = std::ranges::find_if_not(text, is_tick);
    const auto is_in_name = [](const Glyph& one) {
        return one.role == Role::ball || one.code == '\r';
    };
    const auto end = std::find_if_not(name, text.end(), is_in_name);
    return name - text.begin() == 3 && end != text.end() && end->role == Role::line_end;
}

/// A comment runs from # or // to the end of its line. A pair of quotes around nothing is a gap.
Glyphs without_comments(const Glyphs& text) {
    const auto code_at = [&](std::size_t at) { return at < text.size() ? text[at].code : U'\n'; };
    Glyphs kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        Glyph glyph = text[at];
        const char32_t before = at > 0 ? code_at(at - 1) : U'\n';
        const bool is_doubled = code_at(at + 1) == glyph.code;
        // As in "#ff0000", or in Tube #1.
        const bool begins_name = role_of(code_at(at + 1)) == Role::ball &&
                                 (role_of(before) == Role::aside || is_digit(text[at + 1]));
        if ((glyph.code == '#' && !begins_name) ||
            (before == '\n' && begins_code_fence(GlyphSpan(text).subspan(at))) ||
            (glyph.code == '/' && is_doubled && role_of(before) != Role::ball)) {
            glyph.role = Role::aside;
            while (code_at(at + 1) != '\n') {
                ++at;
            }
        } else if (is_doubled && (glyph.code == '"' || glyph.code == '\'')) {
            glyph.role = Role::gap;
        }
        kept.push_back(glyph);
    }
    return kept;
}

/// One line by itself is no list.
void make_labels(Glyphs& text, const std::vector<std::size_t>& signs) {
    for (const std::size_t sign : signs) {
        text[sign].role = signs.size() > 1 ? Role::label : text[sign].role;
    }
}

/// Where the lines begin "1. ", "2. " and so on, those stops end labels and are no gaps.
void mark_numbered_lines(Glyphs& text) {
    std::vector<std::size_t> stops;
    for (const GlyphSpan line : lines_of(text)) {
        const auto digits = std::ranges::find(line, Role::ball, &Glyph::role);
        if (digits == line.end()) {
            continue;
        }
        const auto stop = std::find_if_not(digits, line.end(), is_digit);
        const bool counts_on =
            stop != digits &&
            (stops.empty() || (text[stops.back() - 1].code - '0' + 1) % 10 == stop[-1].code - '0');
        if (!counts_on || stop == line.end() || stop->code != '.' ||
            (stop + 1 != line.end() && stop[1].role != Role::space)) {
            return;
        }
        stops.push_back(static_cast<std::size_t>(&*stop - text.data()));
    }
    make_labels(text, stops);
}

/// Where all the lines with balls begin with a dash or a star, those are labels and no gaps.
void mark_bullets(Glyphs& text) {
    std::vector<std::size_t> bullets;
    for (const GlyphSpan line : lines_of(text)) {
        const auto first =
            std::ranges::find_if(line, [](const Glyph& one) { return one.role != Role::space; });
        if (line.end() - first > 2 &&
            std::u32string_view(U"-*\u2022").find(first->code) != std::u32string_view::npos &&
            first[1].role == Role::space) {
            bullets.push_back(static_cast<std::size_t>(&*first - text.data()));
        } else if (has_balls(line)) {
            return;
        }
    }
    make_labels(text, bullets);
}

/// A label is the words before a colon, an equals sign, or the bracket of "3)".
Glyphs with_labels_folded(const Glyphs& text) {
    const bool has_brackets = std::ranges::find(text, U'(', &Glyph::code) != text.end();
    const auto is_wording = [](const Glyph& glyph) {
        return glyph.role == Role::ball || glyph.role == Role::space || glyph.role == Role::aside ||
               glyph.code == '_';
    };
    Glyphs folded;
    for (Glyph glyph : text) {
        if (glyph.role == Role::label || (glyph.code == ')' && !has_brackets)) {
            glyph.role = Role::label;
            for (; !folded.empty() && is_wording(folded.back()); folded.pop_back()) {
                if (folded.back().role == Role::ball && !is_digit(folded.back())) {
                    glyph.stem.insert(0, 1, folded.back().code);
                }
            }
        }
        folded.push_back(glyph);
    }
    return folded;
}

} // namespace

Glyphs glyphs_of(std::string_view text) {
    Glyphs glyphs = without_comments(decoded(text));
    mark_numbered_lines(glyphs);
    glyphs = with_labels_folded(glyphs);
    mark_bullets(glyphs);
    return glyphs;
}

bool has_role(GlyphSpan text, Role role) {
    return std::ranges::find(text, role, &Glyph::role) != text.end();
}

std::vector<GlyphSpan> lines_of(GlyphSpan text) {
    return split(text, [](const Glyph& glyph) { return glyph.role == Role::line_end; });
}

std::string in_capitals(std::string_view label) {
    std::string capitals(label);
    for (char& c : capitals) {
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return capitals;
}

Reading refusal(TextFault fault, Place place) {
    fault.line = place.line;
    fault.column = place.column;
    return {.fault = std::move(fault)};
}

} // namespace chimp::sort
