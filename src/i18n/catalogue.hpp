#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace chimp::i18n {

/// Looks up translations in the bytes of a little-endian .mo file, which msgfmt made in this build.
class Catalogue {
public:
    /// With no bytes, it has no entries.
    explicit Catalogue(std::string_view bytes) : bytes_(bytes) {}

    struct Entry {
        std::string_view context;
        std::string_view original;           ///< For a message with plural forms, its singular.
        std::vector<std::string_view> forms; ///< The translation, or each of its plural forms.
    };

    std::size_t size() const;
    Entry entry(std::size_t index) const;
    std::optional<Entry> find(std::string_view context, std::string_view original) const;

private:
    std::size_t number_at(std::size_t offset) const;
    std::string_view string_in(std::size_t table_offset, std::size_t index) const;
    std::string_view key(std::size_t index) const;

    std::string_view bytes_;
};

/// True if both texts have the same placeholders, though a translation may number and reorder them.
bool has_same_placeholders(std::string_view original, std::string_view translation);

} // namespace chimp::i18n
