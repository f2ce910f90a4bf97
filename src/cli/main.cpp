#include "chimp/cli/run.hpp"

#ifdef _WIN32
#include "chimp/files/path.hpp"

// Windows shells do not expand wildcards, so the C runtime is asked to. MinGW reads this variable,
// and Microsoft's runtime does it when linked with wsetargv.obj.
#ifdef __MINGW32__
extern "C" {
int _dowildcard = -1;
}
#endif

// We use wmain() because main() gets its arguments in the ANSI code page, which lacks most scripts.
extern "C" int wmain(int argc, wchar_t** argv) {
    std::vector<std::string> texts(static_cast<std::size_t>(argc));
    std::vector<const char*> arguments;
    for (std::string& text : texts) {
        text = chimp::files::to_text(*argv++);
        arguments.push_back(text.c_str());
    }
    return chimp::cli::run_program(argc, arguments.data());
}
#else
int main(int argc, char** argv) {
    return chimp::cli::run_program(argc, argv);
}
#endif
