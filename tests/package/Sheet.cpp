// A spreadsheet that gains undo, a memory cap and a journal. No edit has an inverse.
#include <history/History.h>
#include <history/journal/Journal.h>

#include <iostream>

using namespace brushback;

void edit(History& history, std::string_view name, const auto& change)
{
    auto cells = history.table(); // a copy costs nothing
    change(cells);
    history.undoStart(name);
    history.undoEnd(cells);
}

int main()
{
    const HistoryLimits limits{.memoryCap = ByteCount{16 << 10}};
    const auto openJournal = [] { return std::make_unique<Journal>("sheet.journal", Database::Access::ReadWrite); };
    std::filesystem::remove("sheet.journal");
    StepId last{};
    {
        History history{Table{}, limits};
        history.startJournal(openJournal());
        for (RecordKey cell = 0; cell < 1000; ++cell) {
            edit(history, "Type", [&](Table& cells) { cells.set(cell, std::to_string(cell * cell)); });
        }
        edit(history, "Clear", [](Table& cells) { cells = {}; });
        last = history.current();
        std::cout << "within the cap: " << (history.memoryUsed() <= limits.memoryCap) << '\n';
    }
    History history{openJournal(), last, limits}; // as in a later run
    history.performUndo();
    std::cout << "after undoing Clear: " << history.table().get(999) << '\n';
    history.performUndo(990);
    std::cout << "990 steps earlier: " << history.table().get(9) << ", then '" << history.table().get(10) << "'\n";
}
