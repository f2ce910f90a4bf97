#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>

// web/page/module.ts declares the two objects through which the game calls the page.

namespace chimp::web {

using Value = emscripten::val;

/// Returns the page's `Library`, which stands in for the desktop's compiled libraries.
inline Value library() {
    return Value::module_property("library");
}

/// Returns a typed array over the elements. It is valid only until the game next allocates.
template <class Element>
Value view_of(std::span<const Element> elements) {
    return Value(emscripten::typed_memory_view(elements.size(), elements.data()));
}

/// On its way to the page a text loses a leading byte order mark, which would shift every offset.
/// This puts a word joiner in its place, which is as long and as invisible.
inline std::string with_offsets_kept(std::string text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.starts_with(mark) ? text.replace(0, mark.size(), "\u2060") : text;
}

/// A std::string would be passed as UTF-8 text, so bytes go as a Uint8Array.
inline Value view_of_bytes(std::string_view bytes) {
    return view_of(std::span(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()));
}

} // namespace chimp::web
