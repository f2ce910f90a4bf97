chimp_tests(levels chimp_solve chimp_files)
