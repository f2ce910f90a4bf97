#include "chimp/cli/run.hpp"

int main(int argc, char** argv) {
    return chimp::cli::run_program(argc, argv);
}
