#include "wrap.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <array>

namespace chimp::draw {
namespace {

/// The sizes tried before text is cut short, as parts of the size asked for.
constexpr std::array shrinkings{1.0F, 0.94F, 0.88F, 0.82F, 0.76F, 0.7F, 0.64F};

/// More than any screen shows.
constexpr std::size_t most_text_bytes = 4000;

constexpr std::string_view ellipsis = "…";

/// From U+2E80 on lie the scripts that are written without spaces, and may break anywhere.
bool begins_with_ideograph(std::string_view text) {
    // UTF-8 sorts in the order of its code points.
    return text >= "\u2E80";
}

std::string_view without_end_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// Printable but for its line feeds.
std::string cleaned(std::string_view bytes) {
    std::string text;
    bytes = bytes.substr(0, most_text_bytes);
    for (std::size_t end = bytes.find('\n'); end != bytes.npos; end = bytes.find('\n')) {
        text += files::printable(bytes.substr(0, end)) + '\n';
        bytes.remove_prefix(end + 1);
    }
    return text + files::printable(bytes);
}

class Wrapper {
public:
    struct Lines {
        std::vector<std::string> lines;
        bool split_word = false;
        bool cut_short = false;
    };

    Wrapper(const Ruler& ruler, float width) : ruler_(ruler), width_(width) {}

    Lines wrap(std::string_view text, std::size_t most_lines) const {
        Lines result;
        while (!text.empty() && result.lines.size() < most_lines) {
            const std::string_view rest = text.substr(0, text.find('\n'));
            std::size_t end = longest_start(rest, word_ends(rest), "");
            if (end == 0 && !rest.empty()) {
                result.split_word = true;
                const Ends letters = letter_ends(rest);
                end = std::max(longest_start(rest, letters, ""), letters.front());
            }
            text.remove_prefix(std::min(end == rest.size() ? end + 1 : end, text.size()));
            result.cut_short = !text.empty() && result.lines.size() + 1 == most_lines;
            result.lines.push_back(result.cut_short ? with_ellipsis(rest)
                                                    : start_of(rest, end, ""));
        }
        return result;
    }

private:
    using Ends = std::vector<std::size_t>;

    static Ends letter_ends(std::string_view text) {
        Ends ends;
        std::size_t end = 0;
        for (const std::string_view letter : unicode::graphemes(text)) {
            end += letter.size();
            ends.push_back(end);
        }
        return ends;
    }

    /// A word takes the spaces after it.
    static Ends word_ends(std::string_view text) {
        Ends ends = letter_ends(text);
        std::erase_if(ends, [text](std::size_t end) {
            return end < text.size() &&
                   (text[end] == ' ' ||
                    (text[end - 1] != ' ' && !begins_with_ideograph(text.substr(end))));
        });
        return ends;
    }

    static std::string start_of(std::string_view text, std::size_t end, std::string_view suffix) {
        return std::string(without_end_spaces(text.substr(0, end))).append(suffix);
    }

    /// The last of the ends at which the text, with the suffix, fits; or 0.
    std::size_t longest_start(std::string_view text, const Ends& ends,
                              std::string_view suffix) const {
        const auto fits = [&](std::size_t end) {
            return ruler_(start_of(text, end, suffix)) <= width_;
        };
        if (fits(text.size())) {
            return text.size();
        }
        const auto too_long = std::partition_point(ends.begin(), ends.end(), fits);
        return too_long == ends.begin() ? 0 : *(too_long - 1);
    }

    std::string with_ellipsis(std::string_view text) const {
        return start_of(text, longest_start(text, letter_ends(text), ellipsis), ellipsis);
    }

    const Ruler& ruler_;
    float width_;
};

/// Always one. The space that would go above the first line and below the last need not fit.
std::size_t lines_within(float height, float size, int most_lines) {
    const float room = (height / size - 1) / line_spacing + 1;
    const float lines = std::min({room, static_cast<float>(most_lines), float{most_text_bytes}});
    return lines > 1 ? static_cast<std::size_t>(lines) : 1;
}

} // namespace

Paragraph fitted(std::string_view text, float size, ui::Size room, int most_lines,
                 const Ruler& ruler, float least_size) {
    Paragraph paragraph;
    if (!(size > 0 && room.width > 0 && room.height > 0)) {
        return paragraph;
    }
    const std::string clean = cleaned(text);
    for (const float shrinking : shrinkings) {
        paragraph.size = std::min({std::max(size * shrinking, least_size), size, room.height});
        auto wrapped = Wrapper(ruler, room.width / paragraph.size)
                           .wrap(clean, lines_within(room.height, paragraph.size, most_lines));
        paragraph.lines = std::move(wrapped.lines);
        if (!wrapped.split_word && !wrapped.cut_short) {
            break;
        }
    }
    return paragraph;
}

} // namespace chimp::draw
