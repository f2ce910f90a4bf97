# Who may use whom. This table links the modules, and scripts/check-modules holds every #include
# to it. A module may use only what its row names, and only modules in the rows above.
# "system" stands for the standard headers that reach files, threads, the terminal or the date.

chimp_module(unicode utf8 utf8proc)
chimp_module(i18n unicode fmt)
add_subdirectory(i18n)
chimp_module(rules)
chimp_module(solve rules)
chimp_module(sort unicode)
chimp_module(deal rules solve sort)
chimp_module(files unicode i18n rules solve sort system fmt json utf8)
chimp_module(session rules solve sort files system)
chimp_module(modes unicode i18n rules sort deal files system fmt)
chimp_module(edit i18n rules solve files session system fmt)
chimp_module(ui unicode i18n rules solve sort deal files session modes edit system fmt)
chimp_module(sound rules ui)
if(CHIMP_GUI)
    chimp_module(draw unicode rules files ui system SDL zlib fribidi unibreak)
    chimp_module(app i18n rules files ui sound draw system fmt json CLI11 SDL system_fonts)
    add_subdirectory(app)
endif()
chimp_module(cli unicode i18n rules solve sort deal files system fmt json CLI11)
add_subdirectory(cli)
