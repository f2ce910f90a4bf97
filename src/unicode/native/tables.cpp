#include "chimp/unicode/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <new>

// These are the helpers that need Unicode's tables, which utf8proc has.

namespace chimp::unicode {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string mapped(std::string_view text, int options) {
    const std::string valid = made_valid(text);
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(bytes_of(valid), std::ssize(valid), &result,
                                               static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<void, void (*)(void*)> owner(result, std::free);
    if (size < 0) {
        // The text is valid, so utf8proc can only have run out of memory.
        throw std::bad_alloc();
    }
    return {result, result + size};
}

} // namespace

std::string composed(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
    return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::vector<std::string_view> graphemes(std::string_view text) {
    std::vector<std::string_view> found;
    utf8proc_int32_t state = 0;
    utf8proc_int32_t previous = 0;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t read = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
        code = read < 0 ? U'\uFFFD' : code;
        const std::size_t size = read < 0 ? 1 : static_cast<std::size_t>(read);
        if (found.empty() || utf8proc_grapheme_break_stateful(previous, code, &state)) {
            found.push_back(text.substr(0, size));
        } else {
            found.back() = {found.back().data(), found.back().size() + size};
        }
        previous = code;
        text.remove_prefix(size);
    }
    return found;
}

std::size_t columns(std::string_view text) {
    std::size_t total = 0;
    for (const char32_t code : code_points(text)) {
        total += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
    }
    return total;
}

Category category_of(char32_t code) {
    switch (utf8proc_category(static_cast<utf8proc_int32_t>(code))) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
    case UTF8PROC_CATEGORY_ND:
        return Category::alphanumeric;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
    case UTF8PROC_CATEGORY_ME:
        return Category::mark;
    case UTF8PROC_CATEGORY_CC:
        return Category::control;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CF:
        return Category::blank;
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
        return Category::quote;
    default:
        return Category::other;
    }
}

} // namespace chimp::unicode
