#include "app/cli/command_line.h"
#include "core/base/platform.h"

int main(int argc, char** argv)
{
    opscope::platform::restartWithFastestKernels(argv);
    return opscope::runCommandLine(argc, argv);
}
