#include "application.hpp"
#include "picture.hpp"

#include <SDL.h>

#include <cstdlib>
#include <iostream>

namespace {

int run(const chimp::app::Options& options) {
    try {
        if (!options.picture.empty()) {
            return chimp::app::write_picture(
                       chimp::i18n::Translator(options.language.value_or(chimp::i18n::english)),
                       options.open, options.picture, std::cerr)
                       ? EXIT_SUCCESS
                       : EXIT_FAILURE;
        }
        chimp::app::Application application(options, std::cout);
        while (application.run_once()) {
        }
        return EXIT_SUCCESS;
    } catch (const chimp::app::NoDisplay& error) {
        std::cerr << "cheery-chimp: " << error.what() << ".\n"
                  << "To check, solve or play levels in a terminal, see: chimp --help\n";
    } catch (const std::exception& error) {
        std::cerr << "cheery-chimp: " << error.what() << '\n';
#if defined(_WIN32) || defined(__APPLE__) // A game started by a click has no terminal to print to.
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Cheery Chimp", error.what(), nullptr);
#endif
    }
    return EXIT_FAILURE;
}

} // namespace

// On Windows SDL calls this from an entry point of its own, with the arguments in UTF-8.
int main(int argc, char* argv[]) {
    const auto parsed = chimp::app::parse_options(argc, argv, std::cout, std::cerr);
    if (const auto* early_exit = std::get_if<chimp::app::EarlyExit>(&parsed)) {
        return early_exit->exit_status;
    }
    return run(*std::get_if<chimp::app::Options>(&parsed));
}
