#include "json_preprocessor.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <utf8.h>

#include <algorithm>

namespace chimp::files {
namespace {

constexpr std::string_view curly_quote_message =
    "this is a curly quote, as word processors make: JSON needs the straight one, \"";

class Preprocessor {
public:
    Preprocessor(std::string_view text, ProblemLog& log) : json_{std::string(text)}, log_(log) {}

    PreprocessedJson run() && {
        while (at_ < json_.text.size() && !log_.has_errors()) {
            scan(std::string_view(json_.text).substr(at_));
        }
        return std::move(json_);
    }

private:
    /// Moves past the character, comment or string that `unread` starts with.
    void scan(std::string_view unread) {
        auto next = unread.begin();
        const char32_t code = utf8::next(next, unread.end());
        const auto size = static_cast<std::size_t>(next - unread.begin());
        if (unicode::is_blank(code)) {
            blank_out(size);
        } else if (unread.starts_with("//") || unread.starts_with("/*")) {
            blank_out_comment(unread);
        } else if (depth_ == 0 && unread.starts_with("```")) {
            blank_out(std::min(unread.find_first_of("{\n"), unread.size()));
        } else if (unicode::is_curly_quote(code)) {
            log_.error(at_, curly_quote_message);
        } else if (code == 0) {
            // The parser would mistake a zero byte for the end of the file.
            log_.error(at_, not_utf8_message);
        } else {
            track_punctuation(unread.front());
            at_ += code == '"' ? string_size(unread) : size;
        }
    }

    void blank_out(std::size_t size) {
        for (const std::size_t end = at_ + size; at_ < end; ++at_) {
            json_.text[at_] = json_.text[at_] == '\n' ? '\n' : ' ';
        }
    }

    void blank_out_comment(std::string_view unread) {
        json_.had_comments = true;
        if (unread.starts_with("//")) {
            blank_out(std::min(unread.find('\n'), unread.size()));
        } else if (const std::size_t end = unread.find("*/", 2); end != std::string_view::npos) {
            blank_out(end + 2);
        } else {
            log_.error(at_, "this comment never ends: close it with */");
        }
    }

    /// Counts the depth of brackets, and blanks out a comma between a value and a closing bracket.
    void track_punctuation(char byte) {
        if ((byte == '[' || byte == '{') && ++depth_ > max_nesting) {
            log_.error(at_, "lists and objects are nested too deep: the limit is {}", max_nesting);
        } else if (byte == ']' || byte == '}') {
            --depth_;
            if (comma_offset_) {
                json_.text[*comma_offset_] = ' ';
            }
        }
        const bool follows_value = std::string_view("[{,:").find(previous_) == std::string::npos;
        comma_offset_ = byte == ',' && follows_value ? std::optional(at_) : std::nullopt;
        previous_ = byte;
    }

    /// Measures the string that `unread` starts with, and logs an error if its line ends first.
    std::size_t string_size(std::string_view unread) {
        std::size_t end = 1;
        while (end < unread.size() && unread[end] != '"' && unread[end] != '\n') {
            end += unread[end] == '\\' ? 2 : 1;
        }
        if (end >= unread.size() || unread[end] != '"') {
            report_unclosed_string(unicode::code_points(unread.substr(0, end)));
        }
        return end + 1;
    }

    void report_unclosed_string(std::u32string_view text) {
        // The right single quote is ignored, because it is also the apostrophe.
        const auto quote = std::find_if(text.rbegin(), text.rend(), [](char32_t code) {
            return unicode::is_curly_quote(code) && code != U'’';
        });
        if (quote == text.rend()) {
            log_.error(at_, "this text has no closing quote: end it with \" on the same line");
        } else {
            const std::string before_quote = unicode::utf8_of({text.begin(), quote.base() - 1});
            log_.error(at_ + before_quote.size(), curly_quote_message);
        }
    }

    PreprocessedJson json_;
    ProblemLog& log_;
    std::size_t at_ = 0;
    int depth_ = 0;
    char previous_ = ':';                     ///< The last byte given to track_punctuation().
    std::optional<std::size_t> comma_offset_; ///< Where a possibly trailing comma was just seen.
};

} // namespace

PreprocessedJson preprocess_json(std::string_view text, ProblemLog& log) {
    return Preprocessor(text, log).run();
}

} // namespace chimp::files
