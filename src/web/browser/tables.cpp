#include "chimp/unicode/unicode.hpp"
#include "host.hpp"

#include <algorithm>
#include <unordered_map>

namespace chimp::unicode {
namespace {

using web::library;

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

} // namespace

std::string composed(std::string_view text) {
    return is_ascii(text) ? std::string(text)
                          : library().call<std::string>("composed", made_valid(text));
}

std::string folded(std::string_view text) {
    return library().call<std::string>("folded", made_valid(text));
}

std::vector<std::string_view> graphemes(std::string_view text) {
    // The results must point into the text, so each invalid byte is a character of its own.
    std::string valid = web::with_offsets_kept(std::string(text));
    if (made_valid(text) != text) {
        std::ranges::replace_if(
            valid, [](unsigned char byte) { return byte >= 0x80; }, '?');
    }
    std::vector<std::string_view> found;
    const auto sizes = library().call<web::Value>("graphemeSizes", valid);
    for (const std::size_t size : emscripten::convertJSArrayToNumberVector<std::size_t>(sizes)) {
        found.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
    return found;
}

/// A page has no terminal, so a letter counts as one column.
std::size_t columns(std::string_view text) {
    return graphemes(text).size();
}

Category category_of(char32_t code) {
    // This is asked of every character that is read or drawn, and a call to the page is slow.
    static std::unordered_map<char32_t, Category> known;
    const auto [entry, is_new] = known.try_emplace(code);
    if (is_new) {
        entry->second = static_cast<Category>(library().call<int>("category", int(code)));
    }
    return entry->second;
}

} // namespace chimp::unicode
