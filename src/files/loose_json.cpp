#include "loose_json.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <utf8.h>

#include <algorithm>

namespace chimp::files {
namespace {

/// One pass over the text that blanks what is forgiven.
class Tidier {
public:
    Tidier(std::string_view text, ProblemLog& log) : tidy_{std::string(text)}, log_(log) {}

    TidyJson run() && {
        while (at_ < tidy_.text.size() && !log_.has_errors()) {
            step();
        }
        return std::move(tidy_);
    }

private:
    std::string_view rest() const { return std::string_view(tidy_.text).substr(at_); }

    void step() {
        const std::string_view text = rest();
        auto next = text.begin();
        const char32_t code = utf8::next(next, text.end());
        const auto size = static_cast<std::size_t>(next - text.begin());
        if (unicode::is_blank(code)) {
            blank(size);
        } else if (text.starts_with("//") || text.starts_with("/*")) {
            comment();
        } else if (depth_ == 0 && text.starts_with("```")) {
            fence();
        } else if (unicode::is_curly_quote(code)) {
            refuse_curly_quote(at_);
        } else if (code == 0) {
            // The parser would take it for the end of the file.
            log_.error(at_, "{}", not_utf8_message);
        } else {
            token(size);
        }
    }

    void blank(std::size_t size) {
        for (const std::size_t end = at_ + size; at_ < end; ++at_) {
            tidy_.text[at_] = tidy_.text[at_] == '\n' ? '\n' : ' ';
        }
    }

    /// What Markdown puts around a level that was copied from a chat or a forum.
    void fence() { blank(std::min(rest().find_first_of("{\n"), rest().size())); }

    void comment() {
        tidy_.had_comments = true;
        if (rest().starts_with("//")) {
            blank(std::min(rest().find('\n'), rest().size()));
        } else if (const std::size_t end = rest().find("*/", 2); end != std::string_view::npos) {
            blank(end + 2);
        } else {
            log_.error(at_, "this comment never ends: close it with */");
        }
    }

    void token(std::size_t size) {
        const char first = rest().front();
        if (first == '[' || first == '{') {
            open();
        } else if (first == ']' || first == '}') {
            close();
        }
        const bool follows_value = std::string_view("[{,:").find(last_) == std::string_view::npos;
        comma_ = first == ',' && follows_value ? at_ : std::string::npos;
        last_ = first;
        if (first == '"') {
            string();
        } else {
            at_ += size;
        }
    }

    void open() {
        if (++depth_ > max_nesting) {
            log_.error(at_, "lists and objects are nested too deep: the limit is {}", max_nesting);
        }
    }

    void close() {
        --depth_;
        if (comma_ != std::string::npos) {
            tidy_.text[comma_] = ' ';
        }
    }

    void string() {
        const std::string_view text = rest();
        std::size_t end = 1;
        while (end < text.size() && text[end] != '"' && text[end] != '\n') {
            end += text[end] == '\\' ? 2 : 1;
        }
        if (end < text.size() && text[end] == '"') {
            at_ += end + 1;
        } else {
            refuse_unclosed(unicode::code_points(text.substr(0, end)));
        }
    }

    void refuse_unclosed(std::u32string_view text) {
        const auto last_quote = std::find_if(text.rbegin(), text.rend(), [](char32_t code) {
            return unicode::is_curly_quote(code) &&
                   code != U'’'; // That one is also the apostrophe.
        });
        if (last_quote == text.rend()) {
            log_.error(at_, "this text has no closing quote: end it with \" on the same line");
        } else {
            refuse_curly_quote(at_ +
                               unicode::utf8_of({text.begin(), last_quote.base() - 1}).size());
        }
    }

    void refuse_curly_quote(std::size_t place) {
        log_.error(
            place,
            "this is a curly quote, as word processors make: JSON needs the straight one, \"");
    }

    TidyJson tidy_;
    ProblemLog& log_;
    std::size_t at_ = 0;
    int depth_ = 0;
    char last_ = ':';                       ///< How the last token began.
    std::size_t comma_ = std::string::npos; ///< The last token, if it was a comma after a value.
};

} // namespace

unicode::Decoded plain_text(std::string_view bytes) {
    const unicode::Decoded decoded = unicode::decode(bytes);
    std::string text;
    char last = 0;
    for (const char byte : decoded.text) {
        if (byte != '\n' || last != '\r') {
            text += byte == '\r' ? '\n' : byte;
        }
        last = byte;
    }
    // Some programs pad a file with zeros, or end it with the end-of-file mark of DOS.
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    return {std::move(text), decoded.is_whole};
}

TidyJson tidy_json(const unicode::Decoded& plain, ProblemLog& log) {
    if (!plain.is_whole) {
        log.error(plain.text.size(), "{}", not_utf8_message);
        return {};
    }
    return Tidier(plain.text, log).run();
}

} // namespace chimp::files
