#include "json_syntax.hpp"

#include "chimp/files/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace chimp::files {
namespace {

/// Follows the parser, keeping only enough to tell what should have come next.
class SyntaxCheck final : public nlohmann::json::json_sax_t {
public:
    SyntaxCheck(const std::string& text, Report& report)
        : text_(text), in_(text), report_(report) {}

    void run() { nlohmann::json::sax_parse(in_, this); }

    bool null() override { return value(); }
    bool boolean(bool /*value*/) override { return value(); }
    bool number_integer(number_integer_t /*value*/) override { return number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return number(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
        return number();
    }
    bool string(string_t& /*value*/) override { return value(); }
    bool binary(binary_t& /*value*/) override { return value(); }
    bool key(string_t& /*key*/) override { return passed(Last::key); }
    bool start_object(std::size_t /*size*/) override { return open('}'); }
    bool start_array(std::size_t /*size*/) override { return open(']'); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        explain();
        return false;
    }

private:
    enum class Last : std::uint8_t { opening, key, value };

    bool passed(Last what) {
        last_ = what;
        end_ = static_cast<std::size_t>(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return true;
    }

    bool value() { return passed(Last::value); }

    /// The parser has looked at the character after a number.
    bool number() {
        value();
        end_ = text_.find_last_of("0123456789", end_ - 1) + 1;
        return true;
    }

    bool open(char closer) {
        closers_ += closer;
        return passed(Last::opening);
    }

    bool close() {
        closers_.pop_back();
        return value();
    }

    std::size_t skip_space(std::size_t from) const {
        return std::min(text_.find_first_not_of(" \n", from), text_.size());
    }

    void explain() {
        std::size_t at = skip_space(end_);
        if (closers_.empty()) {
            report_.error(at, outside(at));
            return;
        }
        if (last_ != Last::opening && at < text_.size()) {
            if (text_[at] != (last_ == Last::key ? ':' : ',')) {
                explain_separator(at);
                return;
            }
            at = skip_space(at + 1);
        }
        report_.error(at, at == text_.size() ? "the file ends too soon: " + closing() : token(at));
    }

    std::string outside(std::size_t at) const {
        const std::string shape = R"~(a level looks like {"board": ["r . (r)"]})~";
        if (last_ == Last::value && text_[skip_space(0)] == '{') {
            return "the level has ended, but the file goes on: remove this, or the } before it";
        }
        return (at == text_.size() ? "the file is empty: " : "this is not JSON: ") + shape;
    }

    std::string closing() const {
        return closers_.back() == ']' ? "close the list with ]" : "close the object with }";
    }

    void explain_separator(std::size_t at) {
        const char found = text_[at];
        if (last_ == Last::key) {
            report_.error(end_, "a colon is missing after the key");
        } else if (found == ']' || found == '}') {
            report_.error(at, "this bracket does not match: " + closing());
        } else if (found == ':' && closers_.back() == ']') {
            report_.error(at, "a key cannot stand in a list: " + closing() + " before it");
        } else if (at == end_ && text_[at - 1] == '"' && found != '"') {
            report_.error(at - 1, R"(this quote ends the text: write a quote inside text as \")");
        } else {
            report_.error(end_, "a comma is missing here");
        }
    }

    /// Why the token here is neither the key nor the value that is due.
    std::string token(std::size_t at) const {
        const std::size_t end = text_.find_first_of(",:\n", at + 1);
        const std::string_view word = std::string_view(text_).substr(at, end - at);
        if (word.front() == '"') {
            return R"(this text has a control character or a lone \ in it: write \ as \\)";
        }
        if (word.front() == '\'') {
            return R"(JSON has no single quotes: put text in double ones, "like this")";
        }
        if (word.front() == ',') {
            return last_ == Last::key ? "the key has no value" : "this comma is one too many";
        }
        if (word.front() == ']' || word.front() == '}') {
            return last_ == Last::key ? "the key has no value"
                                      : "this bracket does not match: " + closing();
        }
        if (closers_.back() == '}' && last_ != Last::key) {
            return word.front() == '#' ? "a comment begins with //"
                                       : "a key is due here, in double quotes: " + in_quotes(word);
        }
        return "this is no JSON value: if it is text, put it in double quotes: " + in_quotes(word);
    }

    const std::string& text_;
    std::istringstream in_;
    Report& report_;
    std::string closers_; ///< The bracket that each open list or object waits for.
    Last last_ = Last::opening;
    std::size_t end_ = 0; ///< Where the last good token ends.
};

} // namespace

void check_syntax(std::string text, Report& report) {
    std::ranges::replace(text, '\t', ' ');
    SyntaxCheck(text, report).run();
}

} // namespace chimp::files
