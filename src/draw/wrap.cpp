#include "wrap.hpp"

#include "chimp/draw/line_breaks.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <array>

namespace chimp::draw {
namespace {

/// These fractions of the requested font size are tried in turn before text is truncated.
constexpr std::array shrink_factors{1.0F, 0.94F, 0.88F, 0.82F, 0.76F, 0.7F, 0.64F};

/// No screen shows this much text, so the rest is dropped before it is measured.
constexpr std::size_t most_text_bytes = 4000;

constexpr std::string_view ellipsis = "…";

std::string_view trim_end(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Makes the text printable, but keeps its line feeds.
std::string cleaned(std::string_view bytes) {
    std::string text;
    bytes = bytes.substr(0, most_text_bytes);
    for (std::size_t end = bytes.find('\n'); end != bytes.npos; end = bytes.find('\n')) {
        text += files::printable(bytes.substr(0, end)) + '\n';
        bytes.remove_prefix(end + 1);
    }
    return text + files::printable(bytes);
}

class LineBreaker {
public:
    struct WrappedText {
        std::vector<std::string> lines;
        bool split_word = false;
        bool cut_short = false;
    };

    LineBreaker(const LineMeasurer& measure, float width) : measure_(measure), width_(width) {}

    WrappedText wrap(std::string_view text, std::size_t most_lines) const {
        WrappedText result;
        while (!text.empty() && result.lines.size() < most_lines) {
            const std::string_view rest = text.substr(0, text.find('\n'));
            std::size_t end = longest_prefix(rest, line_breaks(rest), "");
            if (end == 0 && !rest.empty()) {
                result.split_word = true;
                const Offsets letters = grapheme_ends(rest);
                end = std::max(longest_prefix(rest, letters, ""), letters.front());
            }
            text.remove_prefix(std::min(end == rest.size() ? end + 1 : end, text.size()));
            result.cut_short = !text.empty() && result.lines.size() + 1 == most_lines;
            result.lines.push_back(result.cut_short ? with_ellipsis(rest)
                                                    : prefix_of(rest, end, ""));
        }
        return result;
    }

private:
    using Offsets = std::vector<std::size_t>;

    static Offsets grapheme_ends(std::string_view text) {
        Offsets ends;
        std::size_t end = 0;
        for (const std::string_view letter : unicode::graphemes(text)) {
            end += letter.size();
            ends.push_back(end);
        }
        return ends;
    }

    static std::string prefix_of(std::string_view text, std::size_t end, std::string_view suffix) {
        return std::string(trim_end(text.substr(0, end))).append(suffix);
    }

    /// Returns the last of `ends` at which the text, with `suffix` added, fits, or 0 if none does.
    std::size_t longest_prefix(std::string_view text, const Offsets& ends,
                               std::string_view suffix) const {
        const auto fits = [&](std::size_t end) {
            return measure_(prefix_of(text, end, suffix)) <= width_;
        };
        if (fits(text.size())) {
            return text.size();
        }
        const auto too_long = std::partition_point(ends.begin(), ends.end(), fits);
        return too_long == ends.begin() ? 0 : *(too_long - 1);
    }

    std::string with_ellipsis(std::string_view text) const {
        return prefix_of(text, longest_prefix(text, grapheme_ends(text), ellipsis), ellipsis);
    }

    const LineMeasurer& measure_;
    float width_;
};

/// Counts the lines that fit, at least one. The spacing above and below the text need not fit.
std::size_t lines_within(float height, float size, int most_lines) {
    const float room = (height / size - 1) / line_spacing + 1;
    const float lines = std::min({room, static_cast<float>(most_lines), float{most_text_bytes}});
    return lines > 1 ? static_cast<std::size_t>(lines) : 1;
}

/// Wraps the text a little narrower if that saves a letter or two from standing alone at its end.
void lengthen_last_line(Paragraph& paragraph, std::string_view text, float width,
                        const LineMeasurer& measure) {
    constexpr float two_ideographs = 2.1F;
    const std::size_t count = paragraph.lines.size();
    if (count < 2 || measure(paragraph.lines.back()) > two_ideographs) {
        return;
    }
    auto narrower = LineBreaker(measure, width - two_ideographs).wrap(text, count);
    if (!narrower.split_word && !narrower.cut_short) {
        paragraph.lines = std::move(narrower.lines);
    }
}

} // namespace

Paragraph fit_paragraph(std::string_view text, float size, ui::Size room, int most_lines,
                        const LineMeasurer& measure, float least_size) {
    Paragraph paragraph;
    if (!(size > 0 && room.width > 0 && room.height > 0)) {
        return paragraph;
    }
    const std::string clean = cleaned(text);
    for (const float factor : shrink_factors) {
        paragraph.size = std::min({std::max(size * factor, least_size), size, room.height});
        auto wrapped = LineBreaker(measure, room.width / paragraph.size)
                           .wrap(clean, lines_within(room.height, paragraph.size, most_lines));
        paragraph.lines = std::move(wrapped.lines);
        paragraph.is_cut_short = wrapped.cut_short;
        if (!wrapped.split_word && !wrapped.cut_short) {
            lengthen_last_line(paragraph, clean, room.width / paragraph.size, measure);
            break;
        }
    }
    return paragraph;
}

bool fits_whole(std::string_view text, float size, ui::Size room, int most_lines,
                const LineMeasurer& measure) {
    if (!(size > 0 && room.width > 0 && room.height >= size)) {
        return text.empty();
    }
    const auto wrapped = LineBreaker(measure, room.width / size)
                             .wrap(cleaned(text), lines_within(room.height, size, most_lines));
    return !wrapped.split_word && !wrapped.cut_short;
}

} // namespace chimp::draw
