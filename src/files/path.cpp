#include "chimp/files/path.hpp"

#include "chimp/files/text.hpp"
#include "chimp/files/unicode.hpp"

namespace chimp::files {
namespace {

/// Leaves room for a number and an extension under every file system's limit of 255.
constexpr std::size_t max_file_name_bytes = 60;

/// ASCII letters and digits, and other scripts; none of the Latin-1 signs or general punctuation.
bool belongs_in_file_name(char32_t code) {
    // The last range has wide slashes and colons, which Windows may turn into the plain ones.
    const bool punctuation =
        (code >= 0x2000 && code < 0x2C00) || (code >= 0xFE00 && code <= 0xFFFF);
    return is_digit(code) || (code >= 'a' && code <= 'z') ||
           (code >= 0xC0 && !punctuation && !is_blank(code));
}

bool is_windows_device(std::string_view name) {
    if (name.size() == 4 && is_digit(static_cast<unsigned char>(name.back()))) {
        return name.starts_with("com") || name.starts_with("lpt");
    }
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

} // namespace

std::filesystem::path to_path(std::string_view text) {
#ifdef _WIN32
    // Converting throws at invalid UTF-8. Elsewhere a file's name may be any bytes.
    const std::string valid = to_utf8(text);
    return std::u8string(valid.begin(), valid.end());
#else
    return text;
#endif
}

std::string to_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string name_of(const std::filesystem::path& path) {
    return to_text(path.filename());
}

bool is_there(const std::filesystem::path& path) {
    std::error_code ignored;
    return exists(path, ignored);
}

bool is_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    return is_directory(path, ignored);
}

std::filesystem::path full_path(const std::filesystem::path& path) {
    std::error_code ignored;
    return absolute(path, ignored).lexically_normal();
}

std::string safe_file_name(std::string_view name) {
    std::string safe;
    bool gap = false;
    for (const char32_t code : code_points(lower_case(printable(name)))) {
        if (belongs_in_file_name(code) && safe.size() < max_file_name_bytes) {
            safe += gap && !safe.empty() ? "-" : "";
            safe += utf8_of({&code, 1});
            gap = false;
        } else if (code != '\'' && code != U'’') {
            gap = true;
        }
    }
    if (safe.empty()) {
        return "level";
    }
    // A folder's pack.json is no level.
    return is_windows_device(safe) || safe == "pack" ? safe + "-level" : safe;
}

std::filesystem::path json_file_name(std::string_view name) {
    return to_path(safe_file_name(name) + ".json");
}

std::filesystem::path unused_path(const std::filesystem::path& wanted) {
    std::filesystem::path path = wanted;
    std::error_code ignored;
    for (int number = 2; exists(symlink_status(path, ignored)); ++number) {
        path = wanted.parent_path() / wanted.stem();
        path.concat('-' + std::to_string(number)) += wanted.extension();
    }
    return path;
}

} // namespace chimp::files
