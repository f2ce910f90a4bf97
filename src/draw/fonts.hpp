#pragma once

#include "chimp/draw/font_source.hpp"
#include "raster/stroke.hpp"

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

    bool any_opens();

    /// At a size of 1.
    float width(std::string_view text);

    /// `size` is in pixels. Empty if there is no font, or if it would be too big for any screen.
    std::shared_ptr<const Stencil> stencil(const std::string& text, float size);

private:
    class Face;

    /// Letters that share a font.
    struct Run {
        Face* face = nullptr;
        std::string text;
    };

    Face& face_of(const FontFile& file);
    Face* first_with(char32_t code, const std::vector<FontFile>& files);
    Face* main_face();
    Face* face_for(char32_t code);
    Face* face_for_all(const std::u32string& codes);
    std::vector<Run> runs_of(std::string_view text);

    FontSource source_;
    std::vector<std::unique_ptr<Face>> faces_; ///< Those that have been tried.
    std::map<char32_t, Face*> fallbacks_;      ///< Null for a letter that no font has.

    // Each cache is emptied when it passes its limit.
    std::map<std::string, float, std::less<>> widths_;
    std::size_t width_bytes_ = 0;
    std::map<std::pair<int, std::string>, std::shared_ptr<const Stencil>> stencils_;
    std::size_t stencil_bytes_ = 0;
};

} // namespace chimp::draw
