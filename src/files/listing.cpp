#include "chimp/files/pack.hpp"

#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "chimp/unicode/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace chimp::files {
namespace {

/// Returns a key whose bytewise order is the natural one: each number is prefixed by its length.
std::string sort_key(std::string_view written) {
    const std::string folded = unicode::folded(written);
    std::string key;
    for (std::string_view name = folded; !name.empty();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789"), name.size());
        if (digits == 0) {
            key += name.front();
            name.remove_prefix(1);
            continue;
        }
        const std::size_t zeros = std::min(name.find_first_not_of('0'), digits);
        key += '0';
        key += static_cast<char>(std::min<std::size_t>(digits - zeros, 255));
        key += name.substr(zeros, digits - zeros);
        name.remove_prefix(digits);
    }
    return key;
}

/// Office programs create a lock file whose name begins with "~$" beside each open file.
bool is_hidden(const std::filesystem::path& path) {
    return name_of(path).starts_with('.') || name_of(path).starts_with("~$");
}

bool is_json_file(const std::filesystem::directory_entry& entry) {
    // A broken symbolic link is listed, so that its error gets reported.
    std::error_code ignored;
    return lower_case(name_of(entry.path())).ends_with(".json") &&
           (entry.is_regular_file(ignored) || !entry.exists(ignored));
}

bool is_schema(const std::filesystem::path& path) {
    return lower_case(name_of(path)).ends_with("schema.json") && !read_level(path).draft;
}

/// Sorts by stem, so "ice" comes before "ice-2". Each key is made once, as case folding is slow.
void sort_naturally(std::vector<std::filesystem::path>& paths) {
    std::set<std::tuple<std::string, std::string, std::filesystem::path>> sorted;
    for (const std::filesystem::path& path : paths) {
        const std::string stem = to_text(path.stem());
        sorted.emplace(sort_key(stem), stem, path);
    }
    std::ranges::transform(sorted, paths.begin(), [](const auto& one) { return std::get<2>(one); });
}

} // namespace

bool natural_less(std::string_view a, std::string_view b) {
    const int order = sort_key(a).compare(sort_key(b));
    return order == 0 ? a < b : order < 0;
}

FolderContents list_folder(const std::filesystem::path& folder) {
    FolderContents contents;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_hidden(entry->path())) {
            continue;
        }
        if (std::error_code ignored; entry->is_directory(ignored)) {
            contents.folders.push_back(entry->path());
        } else if (is_json_file(*entry)) {
            contents.json_files.push_back(entry->path());
        }
    }
    if (error) {
        contents.error = fmt::format("the folder cannot be read: {}", error_text(error));
    }
    sort_naturally(contents.folders);
    sort_naturally(contents.json_files);
    return contents;
}

LevelFiles list_levels(const std::filesystem::path& folder) {
    FolderContents contents = list_folder(folder);
    LevelFiles found{.error = std::move(contents.error)};
    for (std::filesystem::path& path : contents.json_files) {
        if (has_manifest_name(path) && is_pack_file(path)) {
            found.manifests.push_back(std::move(path));
        } else if (!is_schema(path)) {
            found.paths.push_back(std::move(path));
        }
    }
    std::ranges::sort(found.manifests, std::greater());
    return found;
}

} // namespace chimp::files
