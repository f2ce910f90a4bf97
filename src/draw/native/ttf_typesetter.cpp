#include "chimp/draw/typesetter.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/unicode/unicode.hpp"
#include "native/bidi.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <sstream>

namespace chimp::draw {
namespace {

/// Text is measured at this size, where rounding to whole pixels does not show.
constexpr int measuring_size = 256;

/// SDL2_ttf accepts only whole point sizes, so the DPI is set to make a point a quarter of a pixel.
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

/// SDL2_ttf starts every glyph on a whole pixel, which spaces small text unevenly. Small text is
/// therefore rendered several times too wide and then downsampled.
constexpr int oversampling_for(int points) {
    return points < 48 * points_per_pixel ? 3 : 1;
}

using FontHandle = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

void close_font(TTF_Font* font) {
    TTF_CloseFont(font);
    TTF_Quit();
}

/// FreeType reads a font in thousands of small pieces, so a small file is best read whole first.
std::optional<std::string> bytes_if_small(const FontFile& file) {
    constexpr std::size_t small_font_bytes = 256 << 10;
    return files::read_file(file.path, small_font_bytes).bytes;
}

/// TTF_Init and TTF_Quit are reference counted, so each open font holds one reference.
FontHandle open_font(const FontFile& file, const std::optional<std::string>& bytes, int hinting) {
    if (TTF_Init() != 0) {
        return {nullptr, close_font};
    }
    SDL_RWops* const stream =
        bytes ? SDL_RWFromConstMem(bytes->data(), static_cast<int>(bytes->size()))
              : SDL_RWFromFile(files::to_text(file.path).c_str(), "rb");
    FontHandle font(stream ? TTF_OpenFontIndexRW(stream, SDL_TRUE, measuring_size, file.index)
                           : nullptr,
                    close_font);
    if (font) {
        TTF_SetFontHinting(font.get(), hinting);
    } else {
        TTF_Quit();
    }
    return font;
}

/// Averages each `oversampling` columns of `surface`, which has one coverage byte for each pixel.
TextMask downsampled(const SDL_Surface& surface, int oversampling, int baseline) {
    TextMask mask{(surface.w + oversampling - 1) / oversampling, surface.h, baseline};
    mask.coverage.reserve(static_cast<std::size_t>(mask.width) * mask.height);
    for (int y = 0; y < surface.h; ++y) {
        const auto* row = static_cast<const std::uint8_t*>(surface.pixels) + y * surface.pitch;
        for (int x = 0; x < surface.w; x += oversampling) {
            const int sum =
                std::accumulate(row + x, row + std::min(x + oversampling, surface.w), 0);
            mask.coverage.push_back(static_cast<std::uint8_t>(sum / oversampling));
        }
    }
    return mask;
}

/// Joins the masks from left to right, with their baselines aligned.
TextMask concatenated(const std::vector<TextMask>& pieces) {
    TextMask row;
    int below = 0;
    for (const TextMask& piece : pieces) {
        row.width += piece.width;
        row.baseline = std::max(row.baseline, piece.baseline);
        below = std::max(below, piece.height - piece.baseline);
    }
    row.height = row.baseline + below;
    row.coverage.resize(static_cast<std::size_t>(row.width) * row.height);
    int left = 0;
    for (const TextMask& piece : pieces) {
        for (int y = 0; y < piece.height; ++y) {
            std::copy_n(piece.coverage.begin() + y * piece.width, piece.width,
                        row.coverage.begin() + (y + row.baseline - piece.baseline) * row.width +
                            left);
        }
        left += piece.width;
    }
    return row;
}

FontFamilies families_in(const std::string& list) {
    FontFamilies families;
    std::istringstream stream(list);
    for (std::string family; std::getline(stream >> std::ws, family, ',');) {
        families.push_back(family);
    }
    return families;
}

/// A font, opened once to measure and once to render, because resizing empties its glyph cache.
class Face {
public:
    explicit Face(const FontFile& file)
        : file_(file), bytes_(bytes_if_small(file)),
          measuring_font_(open_font(file, bytes_, TTF_HINTING_NONE)),
          rendering_font_(open_font(file, bytes_, TTF_HINTING_LIGHT)) {}

    const FontFile& file() const { return file_; }

    /// Returns whether the font has a glyph for the character, or false if the font did not open.
    bool has(char32_t code) const {
        return measuring_font_ && rendering_font_ &&
               TTF_GlyphIsProvided32(measuring_font_.get(), code) != 0;
    }

    float width(const std::string& text) const {
        int pixels = 0;
        TTF_SizeUTF8(measuring_font_.get(), text.c_str(), &pixels, nullptr);
        return static_cast<float>(pixels) / measuring_size;
    }

    TextMask render(const std::string& text, int points) {
        const int oversampling = oversampling_for(points);
        if (points != points_) {
            const unsigned across = dots_per_inch * static_cast<unsigned>(oversampling);
            const bool resized =
                TTF_SetFontSizeDPI(rendering_font_.get(), points, across, dots_per_inch) == 0;
            points_ = resized ? points : 0;
        }
        const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
            points_ == 0 ? nullptr
                         : TTF_RenderUTF8_Shaded(rendering_font_.get(), text.c_str(),
                                                 {255, 255, 255, 255}, {0, 0, 0, 255}),
            SDL_FreeSurface);
        return surface ? downsampled(*surface, oversampling, TTF_FontAscent(rendering_font_.get()))
                       : TextMask{};
    }

private:
    FontFile file_;
    std::optional<std::string> bytes_; ///< The fonts read from these for as long as they are open.
    FontHandle measuring_font_;
    FontHandle rendering_font_;
    int points_ = 0; ///< The current size of rendering_font_.
};

/// Consecutive characters that are drawn with the same font.
struct FontRun {
    Face* face = nullptr;
    std::string text;
};

class TtfTypesetter final : public Typesetter {
public:
    explicit TtfTypesetter(FontSource source) : source_(std::move(source)) {}

    bool has_letter(char32_t code) override { return face_for(code) != nullptr; }

    void prefer_families(const std::string& families) override {
        families_ = families;
        fallbacks_.clear();
    }

    float width(std::string_view text) override {
        float total = 0;
        for (const FontRun& run : runs_of(text)) {
            total += run.face->width(run.text);
        }
        return total;
    }

    TextMask render(const std::string& text, int points) override {
        std::vector<TextMask> pieces;
        for (const FontRun& run : runs_of(text)) {
            pieces.push_back(run.face->render(run.text, points));
        }
        return concatenated(pieces);
    }

private:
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
};

Face& TtfTypesetter::face_of(const FontFile& file) {
    const auto found = std::ranges::find(faces_, file, &Face::file);
    return found != faces_.end() ? **found : *faces_.emplace_back(std::make_unique<Face>(file));
}

Face* TtfTypesetter::first_face_with(char32_t code, const std::vector<FontFile>& files) {
    for (const FontFile& file : files) {
        if (Face& face = face_of(file); face.has(code)) {
            return &face;
        }
    }
    return nullptr;
}

/// Returns the font of ordinary text, which also draws the box for a character that no font has.
Face* TtfTypesetter::main_face() {
    return face_for(U'a');
}

/// Returns the first font that has a glyph for the character, or null if none has.
Face* TtfTypesetter::face_for(char32_t code) {
    if (Face* const preferred = first_face_with(code, source_.preferred)) {
        return preferred;
    }
    const auto [fallback, is_new] = fallbacks_.try_emplace(code);
    if (is_new && source_.fallback) {
        fallback->second = first_face_with(code, source_.fallback(code, families_in(families_)));
    }
    return fallback->second;
}

/// Looks for one font with all these characters, as an accent is misplaced if its font differs.
Face* TtfTypesetter::face_for_all(const std::u32string& codes) {
    for (const char32_t code : codes) {
        Face* const face = face_for(code);
        if (face && std::ranges::all_of(codes, [face](char32_t one) { return face->has(one); })) {
            return face;
        }
    }
    return nullptr;
}

std::vector<FontRun> TtfTypesetter::runs_of(std::string_view text) {
    std::vector<FontRun> runs;
    Face* const main = main_face();
    if (!main) {
        return runs;
    }
    const std::string line =
        unicode::utf8_of(visual_order(unicode::code_points(unicode::composed(text))));
    for (const std::string_view grapheme : unicode::graphemes(line)) {
        const std::u32string codes = unicode::code_points(grapheme);
        Face* const shared = face_for_all(codes);
        for (const char32_t code : codes) {
            Face* const found = shared ? shared : face_for(code);
            Face* const face = found ? found : main;
            if (runs.empty() || runs.back().face != face) {
                runs.push_back({face, {}});
            }
            runs.back().text += unicode::utf8_of({&code, 1});
        }
    }
    return runs;
}

} // namespace

std::unique_ptr<Typesetter> make_typesetter(const FontSource& source) {
    return std::make_unique<TtfTypesetter>(source);
}

} // namespace chimp::draw
