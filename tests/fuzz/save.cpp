#include "chimp/files/save_text.hpp"
#include "fuzz.hpp"

namespace chimp::test {

void fuzz(std::string_view bytes) {
    const files::ParsedSave first = files::parse_save(bytes);
    if (first.state != files::SaveState::good) {
        return;
    }
    const files::ParsedSave amended = files::parse_save(files::amended_save(bytes, {}, first.save));
    require(amended.state == files::SaveState::good, "an amended save is good");
    require(amended.save == first.save, "a save survives being amended");
    require(files::parse_save(files::amended_save({}, {}, first.save)).save == first.save,
            "a save survives a new file");
}

} // namespace chimp::test
