#include "chimp/links/compression.hpp"

#include "host.hpp"

namespace chimp::links {

std::string compressed(std::string_view bytes) {
    return web::library().call<std::string>("compressed", web::view_of_bytes(bytes));
}

std::optional<std::string> decompressed(std::string_view stream, std::size_t limit) {
    const auto bytes =
        web::library().call<web::Value>("decompressed", web::view_of_bytes(stream), limit);
    return bytes.isNull() ? std::nullopt : std::optional(bytes.as<std::string>());
}

} // namespace chimp::links
