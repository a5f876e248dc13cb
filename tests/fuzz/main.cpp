#include "game/Files.h"
#include "support/FuzzTargets.h"

#include <cstdlib>

namespace {

const brushback::FuzzTarget* target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

/// The last argument is a folder for the inputs, which is named after the target. The seeds go into it.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    const brushback::Path last = (*arguments)[*count - 1];
    const auto folder = std::filesystem::is_regular_file(last) ? last.parent_path() : last;
    target = &brushback::fuzzTargets().at(folder.filename().string());
    for (std::size_t index = 0; index < target->seeds.size(); ++index) {
        brushback::writeFile(folder / ("seed-" + std::to_string(index)), {target->seeds[index]});
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    target->run({bytes, size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
