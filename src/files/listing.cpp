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

/// Text whose bytewise order is the natural one: each number is led by how many digits it has.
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

bool is_level_file(const std::filesystem::directory_entry& entry) {
    const std::string name = lower_case(name_of(entry.path()));
    // Office programs mark an open file with another that begins with "~$".
    if (!name.ends_with(".json") || name.starts_with('.') || name.starts_with("~$")) {
        return false;
    }
    // A broken link stays in, so that its error is seen.
    if (std::error_code ignored; entry.exists(ignored) && !entry.is_regular_file(ignored)) {
        return false;
    }
    return !name.ends_with("schema.json") || read_level(entry.path()).draft.has_value();
}

/// By stem, so that "ice" comes before "ice-2". Each key is made once, as folding a name is slow.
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

Listing list_levels(const std::filesystem::path& folder) {
    Listing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (has_manifest_name(entry->path()) && is_pack_file(entry->path())) {
            listing.manifests.push_back(entry->path());
        } else if (is_level_file(*entry)) {
            listing.paths.push_back(entry->path());
        }
    }
    if (error) {
        listing.error = fmt::format("the folder cannot be read: {}", in_words(error));
    }
    sort_naturally(listing.paths);
    std::ranges::sort(listing.manifests, std::greater());
    return listing;
}

} // namespace chimp::files
