#include "catalogue.hpp"

#include <algorithm>
#include <set>
#include <string>

// The GNU gettext manual describes the file, under "The Format of GNU MO Files".

namespace chimp::i18n {
namespace {

// These are the offsets of three numbers in the file's header.
constexpr std::size_t entry_count = 8;
constexpr std::size_t originals_table = 12;
constexpr std::size_t translations_table = 16;

constexpr std::size_t number_size = 4;
constexpr char after_context = '\x04';

/// Returns each placeholder's contents, with the number that it has or implies. Returns nothing if
/// a brace is unmatched, or only some placeholders are numbered.
std::optional<std::set<std::string>> placeholders(std::string_view text) {
    std::set<std::string> found;
    std::size_t count = 0;
    std::size_t unnumbered = 0;
    for (std::size_t open = 0; (open = text.find_first_of("{}")) != text.npos; ++count) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (text[open] != '{' || close == text.npos || text[close] != '}') {
            return std::nullopt;
        }
        const std::string inside(text.substr(open + 1, close - open - 1));
        const bool is_numbered = !inside.empty() && inside.front() != ':';
        found.insert(is_numbered ? inside : std::to_string(unnumbered++) + inside);
        text.remove_prefix(close + 1);
    }
    return unnumbered == 0 || unnumbered == count ? std::optional(found) : std::nullopt;
}

} // namespace

std::size_t Catalogue::size() const {
    return bytes_.empty() ? 0 : number_at(entry_count);
}

Catalogue::Entry Catalogue::entry(std::size_t index) const {
    Entry found{.original = key(index)};
    if (const std::size_t end = found.original.find(after_context); end != std::string_view::npos) {
        found.context = found.original.substr(0, end);
        found.original.remove_prefix(end + 1);
    }
    const std::string_view forms = string_in(translations_table, index);
    for (std::size_t start = 0; start <= forms.size(); start += found.forms.back().size() + 1) {
        found.forms.push_back(forms.substr(start, forms.find('\0', start) - start));
    }
    return found;
}

/// The file keeps its entries sorted by key.
std::optional<Catalogue::Entry> Catalogue::find(std::string_view context,
                                                std::string_view original) const {
    std::string wanted(context);
    wanted.append(context.empty() ? 0 : 1, after_context).append(original);
    std::size_t low = 0;
    for (std::size_t high = size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        if (key(middle) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < size() && key(low) == wanted ? std::optional(entry(low)) : std::nullopt;
}

std::size_t Catalogue::number_at(std::size_t offset) const {
    std::size_t number = 0;
    for (std::size_t byte = number_size; byte-- > 0;) {
        number = number << 8U | static_cast<unsigned char>(bytes_.at(offset + byte));
    }
    return number;
}

/// A table has a length and an offset for each string.
std::string_view Catalogue::string_in(std::size_t table_offset, std::size_t index) const {
    const std::size_t row = number_at(table_offset) + 2 * number_size * index;
    return bytes_.substr(number_at(row + number_size), number_at(row));
}

/// An original's plural follows its singular after a zero byte, and is no part of the key.
std::string_view Catalogue::key(std::size_t index) const {
    const std::string_view original = string_in(originals_table, index);
    return original.substr(0, original.find('\0'));
}

bool has_same_placeholders(std::string_view original, std::string_view translation) {
    const auto used = placeholders(translation);
    return used && used == placeholders(original);
}

} // namespace chimp::i18n
