#if !defined(_WIN32) && !defined(__APPLE__)

#include "system_fonts/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

namespace chimp::app {
namespace {

const FcChar8* fontconfig_text(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

/// SDL2_ttf can draw only plain outlines at any size, in the colour that the game asks for.
bool is_plain_outline(const FcPattern* font) {
    FcBool has_outline = FcFalse;
    FcBool has_colour = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outline);
    FcPatternGetBool(font, FC_COLOR, 0, &has_colour);
    return has_outline != FcFalse && has_colour == FcFalse;
}

bool has_letter(const FcPattern* font, char32_t code) {
    FcCharSet* letters = nullptr;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, code) != FcFalse;
}

/// Lists every font of the system: those of the families first, and then in the order of the user's
/// preference for a bold sans serif.
class SortedFonts {
public:
    explicit SortedFonts(draw::FontFamilies families) : families_(std::move(families)) {
        const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
            FcNameParse(fontconfig_text(":bold")), FcPatternDestroy);
        if (config_ && wanted) {
            for (const std::string& family : families_) {
                FcPatternAddString(wanted.get(), FC_FAMILY, fontconfig_text(family.c_str()));
            }
            FcPatternAddString(wanted.get(), FC_FAMILY, fontconfig_text("sans-serif"));
            FcConfigSubstitute(config_.get(), wanted.get(), FcMatchPattern);
            FcDefaultSubstitute(wanted.get());
            FcResult ignored = FcResultMatch;
            fonts_.reset(FcFontSort(config_.get(), wanted.get(), FcFalse, nullptr, &ignored));
        }
    }

    const draw::FontFamilies& families() const { return families_; }

    std::vector<draw::FontFile> with_letter(char32_t code) const {
        std::vector<draw::FontFile> found;
        if (!fonts_) {
            return found;
        }
        for (const FcPattern* font :
             std::span(fonts_->fonts, static_cast<std::size_t>(fonts_->nfont))) {
            FcChar8* path = nullptr;
            int index = 0;
            if (has_letter(font, code) && is_plain_outline(font) &&
                FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
                FcPatternGetInteger(font, FC_INDEX, 0, &index);
                found.push_back({reinterpret_cast<const char*>(path), index});
            }
        }
        return found;
    }

private:
    draw::FontFamilies families_;
    std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config_{FcInitLoadConfigAndFonts(),
                                                                  FcConfigDestroy};
    std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> fonts_{nullptr, FcFontSetDestroy};
};

} // namespace

draw::FontFinder system_font_finder() {
    return [fonts = std::shared_ptr<SortedFonts>()](char32_t code,
                                                    const draw::FontFamilies& families) mutable {
        if (!fonts || fonts->families() != families) {
            fonts = std::make_shared<SortedFonts>(families);
        }
        return fonts->with_letter(code);
    };
}

} // namespace chimp::app

#endif
