# Compiles each file in po/ with gettext's msgfmt, and writes one C++ source that holds them all and
# defines i18n::languages(). The build runs this as a script, with MSGFMT, PO_FOLDER and OUTPUT.

# header_field(variable mo_file name)
function(header_field variable mo_file name)
    file(STRINGS "${mo_file}" line REGEX "^${name}:" LIMIT_COUNT 1 ENCODING UTF-8)
    string(REGEX REPLACE "^${name}: *" "" value "${line}")
    set(${variable} "${value}" PARENT_SCOPE)
endfunction()

file(GLOB po_files "${PO_FOLDER}/*.po")
set(arrays "")
set(rows "")
set(index 0)
foreach(po_file IN LISTS po_files)
    cmake_path(GET po_file STEM code)
    set(mo_file "${OUTPUT}.${code}.mo")
    execute_process(COMMAND "${MSGFMT}" --check --no-hash --endianness=little -o "${mo_file}"
                            "${po_file}"
                    COMMAND_ERROR_IS_FATAL ANY)

    # msgfmt has checked that the rule is an expression in n, which C++ reads as C does.
    header_field(plural_forms "${mo_file}" Plural-Forms)
    if(NOT plural_forms MATCHES "plural *=([^;\\]+)")
        message(FATAL_ERROR "${po_file} needs a Plural-Forms header.")
    endif()
    set(rule "${CMAKE_MATCH_1}")
    header_field(fonts "${mo_file}" X-Fonts)

    file(READ "${mo_file}" hex HEX)
    string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${hex}")
    math(EXPR index "${index} + 1")
    string(APPEND arrays "constexpr char mo_${index}[] = {${bytes}};\n")
    string(APPEND rows "        {\"${code}\", {mo_${index}, sizeof mo_${index}}, R\"(${fonts})\",\n"
                       "         [](std::uint64_t n) -> std::size_t { return ${rule}; }},\n")
endforeach()

file(WRITE "${OUTPUT}" "// This file is generated from po/.
#include \"chimp/i18n/language.hpp\"
namespace chimp::i18n {
${arrays}
std::span<const Language> languages() {
    static constexpr Language all[] = {
        english,
${rows}    };
    return all;
}
}
")
