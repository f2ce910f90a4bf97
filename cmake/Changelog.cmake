# This version's part of CHANGELOG.md, in the forms that Linux packages want. That part may hold
# only "###" headings and "-" items, in lines of at most 76 characters.

set(changelog "${PROJECT_SOURCE_DIR}/CHANGELOG.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${changelog}")
file(READ "${changelog}" changes)

string(FIND "${changes}" "\n## ${PROJECT_VERSION}\n" start)
if(start EQUAL -1)
    message(FATAL_ERROR "CHANGELOG.md has no heading \"## ${PROJECT_VERSION}\".")
endif()
string(SUBSTRING "${changes}" ${start} -1 changes)
string(REPLACE "\n## ${PROJECT_VERSION}\n" "" changes "${changes}")
string(REGEX REPLACE "\n## .*" "" changes "${changes}")
string(REPLACE "`" "" changes "${changes}")

string(REPLACE "\n  " "\n    " debian_changes "${changes}")
string(REPLACE "\n- " "\n  * " debian_changes "${debian_changes}")
string(REGEX REPLACE "\n### ([^\n]*)\n" "\n  [ \\1 ]" debian_changes "${debian_changes}")

string(REPLACE "&" "&amp;" appstream_changes "${changes}")
string(REPLACE "<" "&lt;" appstream_changes "${appstream_changes}")
string(REPLACE "\n  " " " appstream_changes "${appstream_changes}")
string(REGEX REPLACE "\n- ([^\n]*)" "<li>\\1</li>" appstream_changes "${appstream_changes}")
string(REGEX REPLACE "<li>[^\n]*" "<ul>\\0</ul>" appstream_changes "${appstream_changes}")
string(REGEX REPLACE "### ([^\n]*)" "<p>\\1</p>" appstream_changes "${appstream_changes}")
