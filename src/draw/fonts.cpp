#include "fonts.hpp"

#include "bidi.hpp"
#include "chimp/files/path.hpp"
#include "chimp/unicode/unicode.hpp"

#include <SDL_ttf.h>

#include <algorithm>
#include <numeric>

namespace chimp::draw {
namespace {

/// Text is measured at this size, where rounding to whole pixels does not show.
constexpr int ruler_size = 256;

/// SDL2_ttf takes whole points, so a point is made a quarter of a pixel.
constexpr int points_per_pixel = 4;
constexpr unsigned dots_per_inch = 72 / points_per_pixel;

/// SDL2_ttf starts every letter on a whole pixel, which spaces small text unevenly. So small text
/// is rendered several times too wide and then narrowed.
constexpr int widening_for(int points) {
    return points < 48 * points_per_pixel ? 3 : 1;
}

constexpr float largest_size = 1000;
constexpr float widest_line = 10'000;
constexpr std::size_t width_cache_bytes = 256 << 10;
constexpr std::size_t stencil_cache_bytes = 4 << 20;
constexpr std::size_t cache_entry_bytes = 128; ///< Roughly, besides its text and pixels.

using FontHandle = std::unique_ptr<TTF_Font, void (*)(TTF_Font*)>;

void close_font(TTF_Font* font) {
    TTF_CloseFont(font);
    TTF_Quit();
}

/// SDL2_ttf counts how often it is started, so each open font keeps it running.
FontHandle open_font(const FontFile& file, int hinting) {
    if (TTF_Init() != 0) {
        return {nullptr, close_font};
    }
    FontHandle font(TTF_OpenFontIndex(files::to_text(file.path).c_str(), ruler_size, file.index),
                    close_font);
    if (font) {
        TTF_SetFontHinting(font.get(), hinting);
    } else {
        TTF_Quit();
    }
    return font;
}

/// `surface` has a byte of cover to a pixel.
Stencil narrowed(const SDL_Surface& surface, int widening, int baseline) {
    Stencil stencil{(surface.w + widening - 1) / widening, surface.h, baseline};
    stencil.cover.reserve(static_cast<std::size_t>(stencil.width) * stencil.height);
    for (int y = 0; y < surface.h; ++y) {
        const auto* row = static_cast<const std::uint8_t*>(surface.pixels) + y * surface.pitch;
        for (int x = 0; x < surface.w; x += widening) {
            const int sum = std::accumulate(row + x, row + std::min(x + widening, surface.w), 0);
            stencil.cover.push_back(static_cast<std::uint8_t>(sum / widening));
        }
    }
    return stencil;
}

/// Side by side on one baseline.
Stencil in_a_row(const std::vector<Stencil>& pieces) {
    Stencil row;
    int below = 0;
    for (const Stencil& piece : pieces) {
        row.width += piece.width;
        row.baseline = std::max(row.baseline, piece.baseline);
        below = std::max(below, piece.height - piece.baseline);
    }
    row.height = row.baseline + below;
    row.cover.resize(static_cast<std::size_t>(row.width) * row.height);
    int left = 0;
    for (const Stencil& piece : pieces) {
        for (int y = 0; y < piece.height; ++y) {
            std::copy_n(piece.cover.begin() + y * piece.width, piece.width,
                        row.cover.begin() + (y + row.baseline - piece.baseline) * row.width + left);
        }
        left += piece.width;
    }
    return row;
}

} // namespace

/// A font file. It is open twice, because changing a font's size throws away its glyphs.
class Fonts::Face {
public:
    explicit Face(const FontFile& file)
        : file_(file), ruler_(open_font(file, TTF_HINTING_NONE)),
          pen_(open_font(file, TTF_HINTING_LIGHT)) {}

    const FontFile& file() const { return file_; }

    /// A font that did not open has no letters.
    bool has(char32_t code) const {
        return ruler_ && pen_ && TTF_GlyphIsProvided32(ruler_.get(), code) != 0;
    }

    float width(const std::string& text) const {
        int pixels = 0;
        TTF_SizeUTF8(ruler_.get(), text.c_str(), &pixels, nullptr);
        return static_cast<float>(pixels) / ruler_size;
    }

    Stencil render(const std::string& text, int points) {
        const int widening = widening_for(points);
        if (points != points_) {
            const unsigned across = dots_per_inch * static_cast<unsigned>(widening);
            const bool resized = TTF_SetFontSizeDPI(pen_.get(), points, across, dots_per_inch) == 0;
            points_ = resized ? points : 0;
        }
        const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
            points_ == 0 ? nullptr
                         : TTF_RenderUTF8_Shaded(pen_.get(), text.c_str(), {255, 255, 255, 255},
                                                 {0, 0, 0, 255}),
            SDL_FreeSurface);
        return surface ? narrowed(*surface, widening, TTF_FontAscent(pen_.get())) : Stencil{};
    }

private:
    FontFile file_;
    FontHandle ruler_;
    FontHandle pen_;
    int points_ = 0; ///< The pen's size.
};

Fonts::Fonts(FontSource source) : source_(std::move(source)) {}

Fonts::~Fonts() = default;

bool Fonts::any_opens() {
    return main_face() != nullptr;
}

float Fonts::width(std::string_view text) {
    if (const auto known = widths_.find(text); known != widths_.end()) {
        return known->second;
    }
    if (width_bytes_ > width_cache_bytes) {
        widths_.clear();
        width_bytes_ = 0;
    }
    float total = 0;
    for (const Run& run : runs_of(text)) {
        total += run.face->width(run.text);
    }
    width_bytes_ += cache_entry_bytes + text.size();
    widths_.emplace(text, total);
    return total;
}

std::shared_ptr<const Stencil> Fonts::stencil(const std::string& text, float size) {
    if (!(size >= 1 && size <= largest_size && width(text) * size <= widest_line)) {
        return std::make_shared<const Stencil>();
    }
    const std::pair key{static_cast<int>(size * points_per_pixel), text};
    if (const auto known = stencils_.find(key); known != stencils_.end()) {
        return known->second;
    }
    if (stencil_bytes_ > stencil_cache_bytes) {
        stencils_.clear();
        stencil_bytes_ = 0;
    }
    std::vector<Stencil> pieces;
    for (const Run& run : runs_of(text)) {
        pieces.push_back(run.face->render(run.text, key.first));
    }
    auto made = std::make_shared<Stencil>(in_a_row(pieces));
    made->text = text;
    made->size = static_cast<float>(key.first) / points_per_pixel;
    stencil_bytes_ += cache_entry_bytes + 2 * text.size() + made->cover.size();
    stencils_.emplace(key, made);
    return made;
}

Fonts::Face& Fonts::face_of(const FontFile& file) {
    const auto found = std::ranges::find(faces_, file, &Face::file);
    return found != faces_.end() ? **found : *faces_.emplace_back(std::make_unique<Face>(file));
}

Fonts::Face* Fonts::first_with(char32_t code, const std::vector<FontFile>& files) {
    for (const FontFile& file : files) {
        if (Face& face = face_of(file); face.has(code)) {
            return &face;
        }
    }
    return nullptr;
}

/// The font of ordinary text. A letter that no font has shows as this one's box.
Fonts::Face* Fonts::main_face() {
    return face_for(U'a');
}

/// Null if no font has the letter.
Fonts::Face* Fonts::face_for(char32_t code) {
    if (Face* const preferred = first_with(code, source_.preferred)) {
        return preferred;
    }
    const auto [fallback, is_new] = fallbacks_.try_emplace(code);
    if (is_new && source_.fallback) {
        fallback->second = first_with(code, source_.fallback(code));
    }
    return fallback->second;
}

/// An accent sits on its letter only if one font draws both. Null if no such font is found.
Fonts::Face* Fonts::face_for_all(const std::u32string& codes) {
    for (const char32_t code : codes) {
        Face* const face = face_for(code);
        if (face && std::ranges::all_of(codes, [face](char32_t one) { return face->has(one); })) {
            return face;
        }
    }
    return nullptr;
}

std::vector<Fonts::Run> Fonts::runs_of(std::string_view text) {
    std::vector<Run> runs;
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

} // namespace chimp::draw
