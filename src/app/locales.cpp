#include "locales.hpp"

#include "sdl.hpp"

namespace chimp::app {

std::vector<std::string> preferred_locales() {
    std::vector<std::string> codes;
    const SdlPtr<SDL_Locale, free_sdl_memory> all{SDL_GetPreferredLocales()};
    for (const SDL_Locale* one = all.get(); one != nullptr && one->language != nullptr; ++one) {
        codes.emplace_back(one->language);
        if (one->country != nullptr) {
            codes.back().append("_").append(one->country);
        }
    }
    return codes;
}

} // namespace chimp::app
