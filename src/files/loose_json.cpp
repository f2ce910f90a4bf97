#include "loose_json.hpp"

#include "chimp/files/text.hpp"
#include "chimp/files/unicode.hpp"
#include "json_syntax.hpp"

#include <algorithm>

namespace chimp::files {
namespace {

constexpr std::string_view curly_quote_advice =
    "this is a curly quote, as word processors make: JSON needs the straight one, \"";

/// One pass over the text that blanks what is forgiven, and stops at what the parser would
/// explain badly or pay dearly for.
class Tidier {
public:
    Tidier(std::string_view text, Report& report) : tidy_{std::string(text)}, report_(report) {}

    std::optional<TidyJson> run() && {
        while (at_ < tidy_.text.size() && !report_.has_errors()) {
            step();
        }
        return report_.has_errors() ? std::nullopt : std::optional(std::move(tidy_));
    }

private:
    std::string_view rest() const { return std::string_view(tidy_.text).substr(at_); }

    void step() {
        const auto [code, size] = first_character(rest());
        if (is_blank(code)) {
            blank(size);
        } else if (rest().starts_with("//") || rest().starts_with("/*")) {
            comment();
        } else if (depth_ == 0 && rest().starts_with("```")) {
            fence();
        } else if (is_curly_quote(code)) {
            report_.error(at_, std::string(curly_quote_advice));
        } else if (code == 0) {
            // The parser would take it for the end of the file.
            report_.error(at_, "this is not text: a level is a text file, in JSON");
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
            report_.error(at_, "this comment never ends: close it with */");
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
            report_.error(at_, "lists and objects are nested too deep: the limit is " +
                                   std::to_string(max_nesting));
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
        } else if (const std::optional<std::size_t> curly = last_curly_quote(text.substr(0, end))) {
            report_.error(at_ + *curly, std::string(curly_quote_advice));
        } else {
            report_.error(at_, "this text has no closing quote: end it with \" on the same line");
        }
    }

    static std::optional<std::size_t> last_curly_quote(std::string_view text) {
        std::optional<std::size_t> found;
        for (std::size_t at = 0; at < text.size();) {
            const auto [code, size] = first_character(text.substr(at));
            if (is_curly_quote(code) && code != U'’') { // That one is also the apostrophe.
                found = at;
            }
            at += size;
        }
        return found;
    }

    TidyJson tidy_;
    Report& report_;
    std::size_t at_ = 0;
    int depth_ = 0;
    char last_ = ':';                       ///< How the last token began.
    std::size_t comma_ = std::string::npos; ///< The last token, if it was a comma after a value.
};

} // namespace

std::string plain_text(std::string_view bytes) {
    std::string text;
    char last = 0;
    for (const char byte : to_utf8(bytes)) {
        if (byte != '\n' || last != '\r') {
            text += byte == '\r' ? '\n' : byte;
        }
        last = byte;
    }
    // Some programs pad a file with zeros, or end it with the end-of-file mark of DOS.
    text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    return text;
}

std::optional<TidyJson> tidy_json(std::string_view text, Report& report) {
    std::optional<TidyJson> tidy = Tidier(text, report).run();
    if (tidy) {
        check_syntax(tidy->text, report);
    }
    return report.has_errors() ? std::nullopt : std::move(tidy);
}

} // namespace chimp::files
