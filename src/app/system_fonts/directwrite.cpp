#ifdef _WIN32

#include "system_fonts/system_fonts.hpp"

#include "chimp/files/path.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <optional>
#include <string>

namespace chimp::app {
namespace {

using Microsoft::WRL::ComPtr;

/// Returns nothing if the font is not a local file.
std::optional<draw::FontFile> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    const void* key = nullptr;
    UINT32 file_count = 1;
    UINT32 key_size = 0;
    UINT32 length = 0;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&file_count, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) ||
        FAILED(local->GetFilePathLengthFromKey(key, key_size, &length))) {
        return std::nullopt;
    }
    std::wstring path(length, L'\0');
    if (FAILED(local->GetFilePathFromKey(key, key_size, path.data(), length + 1))) {
        return std::nullopt;
    }
    return draw::FontFile{path, static_cast<long>(face->GetIndex())};
}

/// Returns the family's bold font if it has the letter. Symbol fonts show pictures, so are skipped.
std::optional<draw::FontFile> bold_with_letter(IDWriteFontCollection& fonts, UINT32 family_index,
                                               char32_t code) {
    ComPtr<IDWriteFontFamily> family;
    ComPtr<IDWriteFont> font;
    BOOL has_letter = FALSE;
    if (FAILED(fonts.GetFontFamily(family_index, &family)) ||
        FAILED(family->GetFirstMatchingFont(DWRITE_FONT_WEIGHT_BOLD, DWRITE_FONT_STRETCH_NORMAL,
                                            DWRITE_FONT_STYLE_NORMAL, &font)) ||
        FAILED(font->HasCharacter(code, &has_letter)) || !has_letter || font->IsSymbolFont()) {
        return std::nullopt;
    }
    return file_of(*font.Get());
}

/// DirectWrite does not rank its families, so those of the Windows interface follow the wanted
/// ones.
std::vector<UINT32> families_in_order(IDWriteFontCollection& fonts, draw::FontFamilies wanted) {
    std::vector<UINT32> families;
    wanted.insert(wanted.end(), {"Segoe UI", "Microsoft YaHei UI", "Yu Gothic UI"});
    for (const std::string& name : wanted) {
        UINT32 index = 0;
        BOOL exists = FALSE;
        if (SUCCEEDED(fonts.FindFamilyName(files::to_path(name).c_str(), &index, &exists)) &&
            exists) {
            families.push_back(index);
        }
    }
    for (UINT32 index = 0; index < fonts.GetFontFamilyCount(); ++index) {
        families.push_back(index);
    }
    return families;
}

/// Returns null if the system's fonts cannot be listed.
ComPtr<IDWriteFontCollection> system_collection() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> fonts;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(&fonts, FALSE))) {
        return nullptr;
    }
    return fonts;
}

std::vector<draw::FontFile> fonts_with_letter(IDWriteFontCollection& fonts, char32_t code,
                                              const draw::FontFamilies& wanted) {
    for (const UINT32 family : families_in_order(fonts, wanted)) {
        if (const std::optional<draw::FontFile> file = bold_with_letter(fonts, family, code)) {
            return {*file};
        }
    }
    return {};
}

} // namespace

draw::FontFinder system_font_finder() {
    // Listing the fonts is slow, so it is done once, when a letter is first missing.
    return [fonts = ComPtr<IDWriteFontCollection>()](char32_t code,
                                                     const draw::FontFamilies& wanted) mutable {
        if (fonts.Get() == nullptr) {
            fonts = system_collection();
        }
        return fonts.Get() == nullptr ? std::vector<draw::FontFile>()
                                      : fonts_with_letter(*fonts.Get(), code, wanted);
    };
}

} // namespace chimp::app

#endif
