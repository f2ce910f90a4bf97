#ifdef __APPLE__

#include "system_fonts/system_fonts.hpp"

#include <CoreText/CoreText.h>

#include <array>
#include <climits>
#include <memory>
#include <type_traits>

namespace chimp::app {
namespace {

/// Takes ownership of the result of a Core Foundation function with Create or Copy in its name.
template <class Reference>
auto owned(Reference reference) {
    return std::unique_ptr<std::remove_pointer_t<Reference>, decltype(&CFRelease)>(reference,
                                                                                   CFRelease);
}

bool has_letter(CTFontDescriptorRef font, char32_t code) {
    const auto letters = owned(static_cast<CFCharacterSetRef>(
        CTFontDescriptorCopyAttribute(font, kCTFontCharacterSetAttribute)));
    return letters && CFCharacterSetIsLongCharacterMember(letters.get(), code);
}

/// Core Text does not say which face of a collection a font is, so this takes the first.
void add_file(CTFontDescriptorRef font, std::vector<draw::FontFile>& files) {
    const auto address =
        owned(static_cast<CFURLRef>(CTFontDescriptorCopyAttribute(font, kCTFontURLAttribute)));
    std::array<char, PATH_MAX> path{};
    if (address && CFURLGetFileSystemRepresentation(
                       address.get(), true, reinterpret_cast<UInt8*>(path.data()), PATH_MAX)) {
        files.push_back({path.data()});
    }
}

void add_if_has_letter(char32_t code, CTFontDescriptorRef wanted,
                       std::vector<draw::FontFile>& files) {
    const auto font = owned(CTFontDescriptorCreateMatchingFontDescriptor(wanted, nullptr));
    if (font && has_letter(font.get(), code)) {
        add_file(font.get(), files);
    }
}

/// The cascade list holds the fonts that macOS itself falls back on. FreeType cannot open some of
/// them, so the other installed fonts are tried after them.
std::vector<draw::FontFile> fonts_with_letter(char32_t code, const draw::FontFamilies& wanted) {
    std::vector<draw::FontFile> files;
    for (const std::string& family : wanted) {
        if (const auto name =
                owned(CFStringCreateWithCString(nullptr, family.c_str(), kCFStringEncodingUTF8))) {
            add_if_has_letter(
                code, owned(CTFontDescriptorCreateWithNameAndSize(name.get(), 0)).get(), files);
        }
    }
    const auto base = owned(CTFontCreateWithName(CFSTR("Arial-BoldMT"), 0, nullptr));
    add_if_has_letter(code, owned(CTFontCopyFontDescriptor(base.get())).get(), files);
    const auto installed = owned(CTFontCollectionCreateFromAvailableFonts(nullptr));
    const auto cascade = owned(CTFontCopyDefaultCascadeListForLanguages(base.get(), nullptr));
    const auto others = owned(CTFontCollectionCreateMatchingFontDescriptors(installed.get()));
    constexpr std::size_t max_files = 4;
    for (const CFArrayRef fonts : {cascade.get(), others.get()}) {
        const CFIndex count = fonts != nullptr ? CFArrayGetCount(fonts) : 0;
        for (CFIndex i = 0; i < count && files.size() < max_files; ++i) {
            add_if_has_letter(
                code, static_cast<CTFontDescriptorRef>(CFArrayGetValueAtIndex(fonts, i)), files);
        }
    }
    return files;
}

} // namespace

draw::FontFinder system_font_finder() {
    return fonts_with_letter;
}

} // namespace chimp::app

#endif
