#include "chimp/files/path.hpp"

#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <map>

#ifdef _WIN32
#include <windows.h>
#endif

namespace chimp::files {
namespace {

/// This leaves room for a number and an extension within the usual limit of 255 bytes.
constexpr std::size_t max_file_name_bytes = 60;

bool is_windows_device(std::string_view name) {
    if (name.size() == 4 && name.back() >= '0' && name.back() <= '9') {
        return name.starts_with("com") || name.starts_with("lpt");
    }
    return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

/// Returns the names of all the entries in the path's folder, keyed by their case-folded forms.
std::map<std::string, std::filesystem::path> sibling_names(const std::filesystem::path& path) {
    std::map<std::string, std::filesystem::path> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(full_path(path).parent_path(), error), end;
         !error && entry != end; entry.increment(error)) {
        names.emplace(unicode::folded(name_of(entry->path())), entry->path().filename());
    }
    return names;
}

} // namespace

std::filesystem::path to_path(std::string_view text) {
#ifdef _WIN32
    // The conversion would throw on invalid UTF-8. On other systems a name may be any bytes.
    const std::string valid = unicode::utf8_of(unicode::code_points(text));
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

#ifdef _WIN32

std::filesystem::path full_path(const std::filesystem::path& path) {
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    return full;
}

bool is_absolute_path(const std::filesystem::path& path) {
    return path.is_absolute() || path.native().find_first_not_of(L"\\/") == 2;
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((present >> (letter - 'A') & 1U) != 0) {
            roots.emplace_back(letter + std::string(":\\"));
        }
    }
    return roots;
}

#else

std::filesystem::path full_path(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::path full;
    for (const std::filesystem::path& part : absolute(path, ignored)) {
        // After a link, ".." leads to the parent of the link's target.
        if (part == ".." && is_folder(full)) {
            full = canonical(full, ignored);
        }
        full /= part;
    }
    return full.lexically_normal();
}

bool is_absolute_path(const std::filesystem::path& path) {
    return path.is_absolute();
}

std::vector<std::filesystem::path> drives() {
    return {};
}

#endif

std::filesystem::path full_folder_path(const std::filesystem::path& folder) {
    const std::filesystem::path full = full_path(folder);
    return full.has_filename() ? full : full.parent_path();
}

std::string safe_file_name(std::string_view name) {
    std::string safe;
    bool needs_dash = false;
    for (const char32_t code : unicode::code_points(unicode::folded(printable(name)))) {
        const bool continues_letter = unicode::is_mark(code) && !needs_dash && !safe.empty();
        if ((unicode::is_alphanumeric(code) || continues_letter) &&
            safe.size() < max_file_name_bytes) {
            safe += needs_dash && !safe.empty() ? "-" : "";
            safe += unicode::utf8_of({&code, 1});
            needs_dash = false;
        } else if (code != '\'' && code != U'’') {
            needs_dash = true;
        }
    }
    if (safe.empty()) {
        return "level";
    }
    // A level must not be called pack.json, as that name is reserved for the pack itself.
    return is_windows_device(safe) || safe == "pack" ? safe + "-level" : safe;
}

std::filesystem::path json_file_name(std::string_view name) {
    return to_path(safe_file_name(name) + ".json");
}

std::filesystem::path as_on_disk(const std::filesystem::path& path) {
    if (is_there(path)) {
        return path;
    }
    const auto names = sibling_names(path);
    const auto found = names.find(unicode::folded(name_of(path)));
    return found == names.end() ? path : path.parent_path() / found->second;
}

std::filesystem::path unused_path(const std::filesystem::path& wanted) {
    const auto names = sibling_names(wanted);
    std::filesystem::path path = wanted;
    for (int number = 2; names.contains(unicode::folded(name_of(path))); ++number) {
        path = wanted.parent_path() / wanted.stem();
        path.concat('-' + std::to_string(number)) += wanted.extension();
    }
    return path;
}

} // namespace chimp::files
