#pragma once

#include "chimp/draw/font_source.hpp"
#include "raster/display_list.hpp"

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace chimp::draw {

/// Measures and renders single lines of valid UTF-8, each letter in the first font that has it.
class Fonts {
public:
    explicit Fonts(FontSource source);
    ~Fonts();

    bool has_font() { return main_face() != nullptr; }

    bool has_letter(char32_t code) { return face_for(code) != nullptr; }

    /// Names the families to fall back on first, between commas. Returns true if that is a change.
    bool prefer_families(std::string_view families);

    /// Returns the width of the text at a font size of 1.
    float width(std::string_view text);

    /// `size` is in pixels. The mask is empty if no font opens or it would not fit any screen.
    std::shared_ptr<const TextMask> render(const std::string& text, float size);

private:
    class Face;

    /// Consecutive characters that are drawn with the same font.
    struct FontRun {
        Face* face = nullptr;
        std::string text;
    };

    Face& face_of(const FontFile& file);
    Face* first_face_with(char32_t code, const std::vector<FontFile>& files);
    Face* main_face();
    Face* face_for(char32_t code);
    Face* face_for_all(const std::u32string& codes);
    std::vector<FontRun> runs_of(std::string_view text);

    FontSource source_;
    std::string families_;
    std::vector<std::unique_ptr<Face>> faces_; ///< Every font tried, even if it did not open.
    std::map<char32_t, Face*> fallbacks_;      ///< A character that no font has maps to null.

    // The caches of widths and of text masks are each emptied when they pass their size limit.
    std::map<std::string, float, std::less<>> widths_;
    std::size_t width_bytes_ = 0;
    std::map<std::pair<int, std::string>, std::shared_ptr<const TextMask>> masks_;
    std::size_t mask_bytes_ = 0;
};

} // namespace chimp::draw
