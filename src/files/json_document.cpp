#include "json_document.hpp"

#include "chimp/files/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace chimp::files {
namespace {

/// A SAX handler for nlohmann's parser, which builds a tree of values with their byte offsets.
class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit JsonTreeBuilder(std::string_view text) : text_(text) {}

    /// Returns false at a syntax error, and keeps what came before it.
    bool run() {
        // The parser refuses a tab inside a string, which a level file may have.
        std::string strict(text_);
        std::ranges::replace(strict, '\t', ' ');
        in_.str(strict);
        return nlohmann::json::sax_parse(in_, this);
    }

    /// Returns the list or object being filled, or at the top level a dummy parent of the root.
    JsonValue& innermost() { return containers_.back(); }

    std::size_t last_token_end() const { return last_token_end_; }

    bool null() override { return add_scalar(bytes_read()); }
    bool boolean(bool /*value*/) override { return add_scalar(bytes_read()); }
    bool string(string_t& /*value*/) override { return add_scalar(bytes_read()); }
    bool key(string_t& /*key*/) override { return add_scalar(bytes_read()); }
    bool binary(binary_t& /*value*/) override { return add_scalar(bytes_read()); }
    bool number_integer(number_integer_t /*value*/) override { return add_number(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return add_number(); }
    bool number_float(double /*value*/, const string_t& /*text*/) override { return add_number(); }
    bool start_object(std::size_t /*size*/) override { return open_container(); }
    bool start_array(std::size_t /*size*/) override { return open_container(); }
    bool end_object() override { return close_container(); }
    bool end_array() override { return close_container(); }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    std::size_t bytes_read() const {
        return static_cast<std::size_t>(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    }

    JsonValue next_token(std::size_t end) {
        const std::size_t offset =
            text_.find_first_not_of(" \n,:", std::exchange(last_token_end_, end));
        return {text_.substr(offset, end - offset), offset};
    }

    bool add_scalar(std::size_t end) {
        innermost().children.push_back(next_token(end));
        return true;
    }

    /// The parser reads one character past a number, so this looks back for the last digit.
    bool add_number() { return add_scalar(text_.find_last_of("0123456789", bytes_read() - 1) + 1); }

    bool open_container() {
        containers_.push_back(next_token(bytes_read()));
        return true;
    }

    bool close_container() {
        JsonValue closed = std::move(innermost());
        containers_.pop_back();
        last_token_end_ = bytes_read();
        closed.source = text_.substr(closed.offset, last_token_end_ - closed.offset);
        innermost().children.push_back(std::move(closed));
        return true;
    }

    std::string_view text_;
    std::istringstream in_;
    std::vector<JsonValue> containers_{JsonValue()};
    std::size_t last_token_end_ = 0;
};

/// Logs a syntax error with advice on how to mend it. nlohmann's own messages name tokens of the
/// grammar, and point to the end of the next token, which for a missing comma is on another line.
struct SyntaxErrorReporter {
    std::string_view text;
    std::size_t end;            ///< The offset just past the last valid token.
    const JsonValue& container; ///< The list or object that contains the error.
    ProblemLog& log;

    void report() const {
        const std::size_t at = skip_space(end);
        if (!container.is_list() && !container.is_object()) {
            report_at_top_level(at);
        } else if (container.children.empty() || at == text.size()) {
            report_token(at);
        } else if (text[at] == (after_key() ? ':' : ',')) {
            report_token(skip_space(at + 1));
        } else {
            report_separator(at);
        }
    }

    std::size_t skip_space(std::size_t from) const {
        return std::min(text.find_first_not_of(" \n", from), text.size());
    }

    bool after_key() const { return container.is_object() && container.children.size() % 2 == 1; }
    std::string_view container_name() const { return container.is_list() ? "list" : "object"; }
    char closing_bracket() const { return container.is_list() ? ']' : '}'; }

    void report_at_top_level(std::size_t at) const {
        constexpr std::string_view example = R"~({"board": ["r . (r)"]})~";
        if (!container.children.empty() && container.children.front().is_object()) {
            log.error(
                at, "the level has ended, but the file goes on: remove this, or the }} before it");
        } else if (at == text.size()) {
            log.error(at, "the file is empty: a level looks like {}", example);
        } else {
            log.error(at, "this is not JSON: a level looks like {}", example);
        }
    }

    void report_bracket(std::size_t at) const {
        log.error(at, "this bracket does not match: close the {} with {}", container_name(),
                  closing_bracket());
    }

    void report_separator(std::size_t at) const {
        if (after_key()) {
            log.error(end, "a colon is missing after the key");
        } else if (text[at] == ']' || text[at] == '}') {
            report_bracket(at);
        } else if (text[at] == ':' && container.is_list()) {
            log.error(at, "a key cannot stand in a list: close the list with ] before it");
        } else if (at == end && text[at - 1] == '"' && text[at] != '"') {
            log.error(at - 1, R"(this quote ends the text: write a quote inside text as \")");
        } else {
            log.error(end, "a comma is missing here");
        }
    }

    /// Explains a token that stands where a key or a value should.
    void report_token(std::size_t at) const {
        const std::string_view word = text.substr(at, text.find_first_of(",:\n", at + 1) - at);
        const bool is_closing = word.starts_with(']') || word.starts_with('}');
        const bool expects_key = container.is_object() && !after_key();
        if (word.empty()) {
            log.error(at, "the file ends too soon: close the {} with {}", container_name(),
                      closing_bracket());
        } else if (word.starts_with('"')) {
            log.error(at, R"(this text has a control character or a lone \ in it: write \ as \\)");
        } else if (word.starts_with('\'')) {
            log.error(at, R"(JSON has no single quotes: put text in double ones, "like this")");
        } else if (after_key() && (is_closing || word.starts_with(','))) {
            log.error(at, "the key has no value");
        } else if (word.starts_with(',')) {
            log.error(at, "this comma is one too many");
        } else if (is_closing) {
            report_bracket(at);
        } else if (expects_key && word.starts_with('#')) {
            log.error(at, "a comment begins with //");
        } else if (expects_key) {
            log.error(at, "a key is due here, in double quotes: {}", in_quotes(word));
        } else {
            log.error(at, "this is no JSON value: if it is text, put it in double quotes: {}",
                      in_quotes(word));
        }
    }
};

/// Returns the text as UTF-8, with "\n" for every kind of line end.
unicode::DecodedText normalised_text(std::string_view bytes) {
    const unicode::DecodedText decoded = unicode::decode(bytes);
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

} // namespace

JsonDocument::JsonDocument(std::string_view bytes)
    : original_(normalised_text(bytes)), log_(original_.text) {
    if (!original_.is_whole) {
        log_.error(original_.text.size(), not_utf8_message);
        return;
    }
    json_ = preprocess_json(original_.text, log_);
    if (log_.has_errors()) {
        return;
    }
    if (JsonTreeBuilder builder(json_.text); builder.run()) {
        root_ = std::move(builder.innermost().children.front());
    } else {
        SyntaxErrorReporter{json_.text, builder.last_token_end(), builder.innermost(), log_}
            .report();
    }
}

} // namespace chimp::files
