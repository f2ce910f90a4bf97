#pragma once

#include "chimp/draw/typesetter.hpp"

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace chimp::draw {

/// Measures and renders single lines of valid UTF-8 with a Typesetter, and caches the results.
class Fonts {
public:
    explicit Fonts(const FontSource& source);

    bool has_font() { return has_letter(U'a'); }

    bool has_letter(char32_t code) { return typesetter_->has_letter(code); }

    /// Names the families to fall back on first, between commas. Returns true if that is a change.
    bool prefer_families(std::string_view families);

    /// Returns the width of the text at a font size of 1.
    float width(std::string_view text);

    /// `size` is in pixels. The mask is empty if no font opens or it would not fit any screen.
    std::shared_ptr<const TextMask> render(const std::string& text, float size);

private:
    std::unique_ptr<Typesetter> typesetter_;
    std::string families_;

    // The caches of widths and of text masks are each emptied when they pass their size limit.
    std::map<std::string, float, std::less<>> widths_;
    std::size_t width_bytes_ = 0;
    std::map<std::pair<int, std::string>, std::shared_ptr<const TextMask>> masks_;
    std::size_t mask_bytes_ = 0;
};

} // namespace chimp::draw
